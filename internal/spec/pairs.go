package spec

import (
	"bytes"
	"encoding/json"
)

// Pair is a key with its value, which is a scalar such as an int, a string or a json.Number, or a slice, or Pairs.
type Pair struct {
	Key   string
	Value any
}

// Pairs is an object whose keys keep their order.
type Pairs []Pair

// Get returns the value of a key, or nil.
func (p Pairs) Get(key string) any {
	for _, pair := range p {
		if pair.Key == key {
			return pair.Value
		}
	}
	return nil
}

// MarshalJSON writes the keys in order.
func (p Pairs) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	out.WriteByte('{')
	for i, pair := range p {
		if i > 0 {
			out.WriteByte(',')
		}
		if err := encoder.Encode(pair.Key); err != nil {
			return nil, err
		}
		out.WriteByte(':')
		if err := encoder.Encode(pair.Value); err != nil {
			return nil, err
		}
	}
	out.WriteByte('}')
	return out.Bytes(), nil
}
