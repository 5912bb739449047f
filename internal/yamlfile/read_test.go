package yamlfile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
)

// read returns a file's values as JSON, or its errors.
func read(t *testing.T, text string) (string, error) {
	document, problems := yamlfile.Parse("f.yaml", []byte(text))
	if document == nil {
		return "", problems
	}
	values, problems := document.Read(fleetFormat, nil)
	if err := problems.Err(); err != nil {
		return "", err
	}
	data, err := json.Marshal(values.Plain())
	testkit.Must(t, err)
	return string(data), nil
}

func TestValuesAreReadAsAPlayerMeansThem(t *testing.T) {
	for text, want := range map[string]string{
		"name: Null\nnavy: 007":                     `{"name":"Null","navy":"007"}`,
		"Name: A\nnavy:\nprint: none":               `{"name":"A"}`,
		"include: a":                                `{"include":["a"]}`,
		"print:\n- mono: yes":                       `{"print":{"mono":"true"}}`,
		"ships:\n-\n- design: A":                    `{"ships":[{"design":"A"}]}`,
		"%YAML 1.2\n---\nprint:\n\u00a0form: c\n\t": `{"print":{"form":"c"}}`,
		"designs: {A: &a {crew: 010}, B: {<<: *a}}": `{"designs":{"A":{"crew":"10"},"B":{"crew":"10"}}}`,
	} {
		if got, err := read(t, text); got != want {
			t.Errorf("%q gives %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestAFaultIsLocatedAndExplained(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"", "1:1: the file is empty"},
		{"name: A\x01", "1:8: the file holds the control character U+0001"},
		{"name: A\n---\nname: B", "2:1: a second YAML document"},
		{"name: A\nprint:\n\tform: c", "3:1: a tab indents this line"},
		{"name: A\nName: B", `2:1: "Name" is repeated; it is already on line 1`},
		{"playr: A", `1:1: unknown key "playr"; did you mean "player"?`},
		{"name: Wasp #2", `1:7: name: # starts a comment, so YAML would cut this short; put it in quotes, as "Wasp #2"`},
		{"name: &Co Ltd", "1:7: name: YAML takes &Co for an anchor"},
		{"name: \"A\nnavy: B\"", "1:7: name: this quotation is not closed on its line"},
		{"notes: Hit\n  #2 gun is out", "1:8: notes: # starts a comment, so YAML would drop the next line"},
		{"include: a, b", "1:1: include: this could be one item or several"},
		{"include: [Ajax (old, slow)]", "1:11: include: a comma splits this into several items"},
		{"print: {form: Ready, Aim}", "1:15: form: inside braces a comma ends the value"},
		{"include: &a [*a]", "1:14: the alias *a stands inside the value it names"},
		{strings.Repeat("[", 30) + strings.Repeat("]", 30), "1:25: lists, mappings and aliases are nested over the limit"},
	} {
		_, err := read(t, test.text)
		testkit.Contains(t, fmt.Sprint(err), "f.yaml:"+test.want)
	}
}
