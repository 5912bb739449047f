package yamlfile

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Foreign explains an unknown key that another variant of the format has, or returns "".
type Foreign func(path []string, key string) string

type reader struct {
	*Document
	foreign  Foreign
	problems diag.List
}

// Read checks the document against an Object field and returns its values with every fault found.
func (d *Document) Read(format *spec.Field, foreign Foreign) (*spec.Value, diag.List) {
	r := reader{Document: d, foreign: foreign, problems: slices.Clone(d.problems)}
	root := &spec.Value{Field: format, Pos: d.pos(d.root())}
	r.fill(root, d.root())
	return root, r.problems
}

// Peek reads one top-level scalar that decides how to read the rest.
func (d *Document) Peek(field *spec.Field) (*spec.Value, diag.List) {
	root := &spec.Value{Field: &spec.Field{Kind: spec.Object, Fields: []*spec.Field{field}}}
	if d.root().Kind != yaml.MappingNode {
		return nil, nil
	}
	r := reader{Document: d}
	entries := r.entries(root, d.root(), spec.FoldKey)
	r.problems = nil // Read reports repeated keys
	for _, e := range entries {
		if root.Field.Find(e.key.Value) != nil {
			r.add(root, field, field.Key, e.key, e.value)
		}
	}
	return root.Get(field.Key), r.problems
}

// Has reports whether the file has a top-level key.
func (d *Document) Has(key string) bool {
	root := d.root()
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if spec.FoldKey(root.Content[i].Value) == key {
			return true
		}
	}
	return false
}

// add reads node as a child of parent. An empty value counts as left out.
func (r *reader) add(parent *spec.Value, field *spec.Field, key string, at, node *yaml.Node) {
	node = resolve(node)
	value := &spec.Value{Field: field, Key: key, Pos: r.pos(at), Parent: parent}
	if field.IsScalar() && !isEmpty(node) {
		value.Pos = r.pos(node)
	}
	if why := r.misread(field, node); why != "" {
		parent.Add(value)
		r.fail(value, why)
		return
	}
	if isLeftOut(field, node) && parent.Field.Kind == spec.Object {
		return
	}
	parent.Add(value)
	r.fill(value, node)
}

func isLeftOut(field *spec.Field, node *yaml.Node) bool {
	if node.Kind != yaml.ScalarNode {
		return field.Kind == spec.Object && len(node.Content) == 0
	}
	if isEmpty(node) || strings.TrimSpace(node.Value) == "" {
		return !field.MayBeEmpty || !isQuoted(node)
	}
	holdsText := field.IsText() || field.Kind == spec.List && field.Item.IsText()
	return !holdsText && (node.Tag == "!!null" || !field.IsScalar() && strings.EqualFold(node.Value, "none"))
}

func (r *reader) fail(value *spec.Value, message string) {
	value.Bad = true
	name := "the file"
	for at := value; at.Parent != nil; at = at.Parent {
		if name = at.Key; at.Parent.Field.Kind != spec.List {
			break
		}
	}
	r.problems.Errorf(value.Place(), "%s: %s", name, message)
}

func (r *reader) fill(value *spec.Value, node *yaml.Node) {
	field := value.Field
	switch {
	case field.Kind == spec.List:
		r.fillList(value, node)
	case field.OrList && node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			r.add(value, &spec.Field{Kind: field.Kind, Max: field.Max}, field.Key, item, item)
		}
	case field.IsScalar():
		r.fillScalar(value, node)
	case node.Kind == yaml.SequenceNode && len(node.Content) == 1 && value.Parent != nil && field.Kind == spec.Object:
		r.fill(value, resolve(node.Content[0]))
	case node.Kind != yaml.MappingNode:
		r.fail(value, cmp.Or(r.shapeFix(field, node), "expected `key: value` lines"))
	case field.Kind == spec.Dict:
		r.fillDict(value, node)
	default:
		r.fillObject(value, node)
	}
}

func (r *reader) shapeFix(field *spec.Field, node *yaml.Node) string {
	switch {
	case node.Kind == yaml.SequenceNode && field.TooMuch != "":
		return field.TooMuch + "; write one, with no dashes"
	case node.Kind == yaml.SequenceNode:
		return "expected `key: value` lines, not a list; take out the dashes or the [ ], and give each a value"
	case field.Kind == spec.Object:
		return "expected keys with values, such as {" + field.Fields[0].Key + ": …}, but found " + diag.Quote(node.Value)
	}
	return ""
}

func (r *reader) fillScalar(value *spec.Value, node *yaml.Node) {
	if node.Kind != yaml.ScalarNode {
		r.fail(value, "expected one value, not a list or keys; put text that holds [ ] { } or a colon in quotes")
		return
	}
	if isEmpty(node) && value.Field.Kind == spec.Text { // an item of a list
		return
	}
	var err error
	if value.Text, value.Int, err = value.Field.Parse(node.Value); err != nil {
		value.Text = node.Value
		r.fail(value, err.Error())
	}
}

func (r *reader) fillList(value *spec.Value, node *yaml.Node) {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		if node.Kind == yaml.ScalarNode && isPlain(node) && strings.ContainsAny(node.Value, ",;") {
			r.fail(value, "this could be one item or several; put a list in [brackets], or one item in quotes")
			return
		}
		items = []*yaml.Node{node}
	} else if !r.checkCommas(value, node) {
		return
	}
	field := value.Field
	if len(items) > field.Max {
		why := cmp.Or(field.TooMuch, "the limit is "+diag.Thousands(field.Max))
		r.problems.Errorf(diag.Place{Pos: r.pos(items[field.Max]), Path: value.Place().Path},
			"%s: one too many from here on, as %s; remove %d", cmp.Or(field.Key, "row"), why, len(items)-field.Max)
		value.Bad = true
		if field.TooMuch == "" {
			return
		}
	}
	for _, item := range items {
		if !isStrayDash(field, item) {
			r.add(value, field.Item, "", item, item)
		}
	}
}

// isStrayDash reports whether an item is an empty one, in a list that has no use for those.
func isStrayDash(list *spec.Field, item *yaml.Node) bool {
	return list.Kind == spec.List && !list.Item.IsScalar() && isEmpty(item)
}

func (r *reader) fillDict(value *spec.Value, node *yaml.Node) {
	entries := r.entries(value, node, spec.FoldName)
	if len(entries) > value.Field.Max {
		r.fail(value, diag.Thousands(len(entries))+" entries is over the limit of "+diag.Thousands(value.Field.Max))
		return
	}
	for _, e := range entries {
		name, _, err := entryName.Parse(e.key.Value)
		if err != nil || name == "" {
			r.problems.Errorf(diag.Place{Pos: r.pos(e.key)}, "%s: each needs a name of 1 to %d printable characters", value.Key, entryName.Max)
			continue
		}
		r.add(value, value.Field.Item, name, e.key, e.value)
	}
}

// mostUnknownKeys is how many are reported in one mapping. With more, this is some other kind of file.
const mostUnknownKeys = 100

func (r *reader) fillObject(value *spec.Value, node *yaml.Node) {
	format := value.Field
	identity := func(key string) string {
		if field := format.Find(key); field != nil {
			return field.Key
		}
		return key
	}
	var unknown []entry
	for _, e := range r.entries(value, r.withoutSplitValues(value, node), identity) {
		if field := format.Find(e.key.Value); field != nil {
			r.add(value, field, field.Key, e.key, e.value)
		} else {
			unknown = append(unknown, e)
		}
	}
	for _, e := range unknown[:min(len(unknown), mostUnknownKeys)] {
		r.reportUnknown(value, e)
	}
	value.CheckRequired(&r.problems)
}
