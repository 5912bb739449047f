package yamlfile

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// Foreign explains an unknown key that another variant of the format has, or returns "".
type Foreign func(path []string, key string) string

// reader turns a document's nodes into spec.Values, and collects the faults that it finds.
type reader struct {
	document *Document
	foreign  Foreign
	problems diag.List
}

// Read checks the document against an Object field and returns its values with every fault found.
// The function foreign may be nil.
func (d *Document) Read(format *spec.Field, foreign Foreign) (*spec.Value, diag.List) {
	r := reader{document: d, foreign: foreign, problems: slices.Clone(d.problems)}
	root := &spec.Value{Field: format, Pos: d.pos(d.root)}
	r.fill(root, d.root)
	return root, r.problems
}

// Peek reads one top-level scalar that decides how to read the rest.
func (d *Document) Peek(field *spec.Field) (*spec.Value, diag.List) {
	if d.root.Kind != yaml.MappingNode {
		return nil, nil
	}
	root := &spec.Value{Field: &spec.Field{Kind: spec.Object, Fields: []*spec.Field{field}}}
	r := reader{document: d}
	entries := r.entries(root, d.root, spec.FoldKey)
	r.problems = nil // Repeated keys are left for Read to report.
	for _, e := range entries {
		if root.Field.Find(e.key.Value) != nil {
			r.add(root, field, field.Key, e)
		}
	}
	return root.Get(field.Key), r.problems
}

// Has reports whether the file has a top-level key, which is given as spec.FoldKey would write it.
func (d *Document) Has(key string) bool {
	if d.root.Kind != yaml.MappingNode {
		return false
	}
	for pair := range slices.Chunk(d.root.Content, 2) {
		if spec.FoldKey(pair[0].Value) == key {
			return true
		}
	}
	return false
}

// add reads an entry as the child of parent that has a given key. An empty value counts as left out.
func (r *reader) add(parent *spec.Value, field *spec.Field, key string, e entry) {
	node := resolve(e.value)
	value := &spec.Value{Field: field, Key: key, Pos: r.document.pos(e.key), Parent: parent}
	if field.IsScalar() && !isEmpty(node) {
		value.Pos = r.document.pos(node)
	}
	if why := r.document.misreading(field, node); why != "" {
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

// addItem is add for an item of a list, which has no key to be located by.
func (r *reader) addItem(list *spec.Value, field *spec.Field, key string, item *yaml.Node) {
	r.add(list, field, key, entry{key: item, value: item})
}

// isLeftOut reports whether a node says no more than leaving its key out would.
func isLeftOut(field *spec.Field, node *yaml.Node) bool {
	if node.Kind != yaml.ScalarNode {
		return field.Kind == spec.Object && len(node.Content) == 0
	}
	if isEmpty(node) || strings.TrimSpace(node.Value) == "" {
		meansNoWords := field.MayBeEmpty && isQuoted(node)
		return !meansNoWords
	}
	// Null and None are good names for ships.
	if field.IsText() || field.Kind == spec.List && field.Item.IsText() {
		return false
	}
	return node.Tag == "!!null" || !field.IsScalar() && strings.EqualFold(node.Value, "none")
}

// fail marks a value as bad for the way that it is typed, and reports why.
func (r *reader) fail(value *spec.Value, message string) {
	value.Bad = true
	r.problems.Typof(value.Place(), "%s: %s", nameInMessages(value), message)
}

// nameInMessages returns a value's key. An item of a list goes by the key of its list.
func nameInMessages(value *spec.Value) string {
	name := "the file"
	for at := value; at.Parent != nil; at = at.Parent {
		name = at.Key
		if at.Parent.Field.Kind != spec.List {
			break
		}
	}
	return name
}

// placeIn locates a problem at a node, for a form to show beside the value that holds the node.
func (r *reader) placeIn(owner *spec.Value, node *yaml.Node) diag.Place {
	return diag.Place{Pos: r.document.pos(node), Path: owner.Place().Path}
}

// fill reads a node into a value, in the way that the value's field asks for.
func (r *reader) fill(value *spec.Value, node *yaml.Node) {
	field := value.Field
	switch {
	case field.Kind == spec.List:
		r.fillList(value, node)
	case field.OrList && node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			r.addItem(value, &spec.Field{Kind: field.Kind, Max: field.Max}, field.Key, item)
		}
	case (field.IsLoss || field.Series != nil) && node.Kind == yaml.SequenceNode:
		r.fillNumbers(value, node)
	case field.IsPart && node.Kind == yaml.ScalarNode:
		r.add(value, field.Fields[0], field.Fields[0].Key, entry{key: node, value: node})
	case field.IsScalar():
		r.fillScalar(value, node)
	case field.Kind == spec.Object && isListOfOne(node) && value.Parent != nil:
		r.fill(value, resolve(node.Content[0]))
	case node.Kind != yaml.MappingNode:
		r.fail(value, notAMapping(field, node))
	case field.Kind == spec.Dict:
		r.fillDict(value, node)
	default:
		r.fillObject(value, node)
	}
}

// notAMapping says how to mend a list or a scalar that stands where keys are wanted.
func notAMapping(field *spec.Field, node *yaml.Node) string {
	switch {
	case node.Kind == yaml.SequenceNode && field.TooMuch != "":
		return field.TooMuch + "; write one, with no dashes"
	case node.Kind == yaml.SequenceNode:
		return "expected `key: value` lines, not a list; take out the dashes or the [ ], and give each a value"
	case field.Kind == spec.Object:
		return "expected keys with values, such as {" + field.Fields[0].Key + ": …}, but found " + diag.Quote(node.Value)
	}
	return "expected `key: value` lines"
}

func (r *reader) fillScalar(value *spec.Value, node *yaml.Node) {
	if node.Kind != yaml.ScalarNode {
		r.fail(value, "expected one value, not a list or keys; put text that holds [ ] { } or a colon in quotes")
		return
	}
	// An empty item in a list of texts is an empty text. An empty key was dropped before it came here.
	if isEmpty(node) && value.Field.Kind == spec.Text {
		return
	}
	r.parse(value, node.Value)
}

// fillNumbers reads a list of losses, or a series, as the one text that a form or a spreadsheet would hold.
func (r *reader) fillNumbers(value *spec.Value, node *yaml.Node) {
	var items []string
	for _, item := range node.Content {
		if resolve(item).Kind != yaml.ScalarNode {
			r.fail(value, "expected a list of numbers, such as [2, 6]")
			return
		}
		items = append(items, resolve(item).Value)
	}
	r.parse(value, "["+strings.Join(items, ", ")+"]")
}

func (r *reader) parse(value *spec.Value, typed string) {
	var err error
	value.Text, value.Int, err = value.Field.Parse(typed)
	if err != nil {
		value.Text = typed
		value.Bad = true
		r.problems.Errorf(value.Place(), "%s: %v", nameInMessages(value), err)
	}
}

func (r *reader) fillList(list *spec.Value, node *yaml.Node) {
	items, ok := r.itemsOf(list, node)
	if !ok {
		return
	}
	field := list.Field
	if len(items) > field.Max {
		why := cmp.Or(field.TooMuch, "the limit is "+diag.Thousands(field.Max))
		r.problems.Errorf(r.placeIn(list, items[field.Max]),
			"%s: %s, as %s; remove %d", diag.Either(cmp.Or(field.Key, "row"), nameInMessages(list)),
			diag.Either("one too many from here on", "there are too many"), why, len(items)-field.Max)
		list.Bad = true
		// A list that only breaks a rule of the game is still read. One over a limit of the program is not.
		if field.TooMuch == "" {
			return
		}
	}
	for _, item := range items {
		if !isStrayDash(field, item) {
			r.addItem(list, field.Item, "", item)
		}
	}
}

// itemsOf returns a list's items, of which a lone value is the only one. It fails if commas leave them in doubt.
func (r *reader) itemsOf(list *spec.Value, node *yaml.Node) (items []*yaml.Node, ok bool) {
	if node.Kind == yaml.SequenceNode {
		return node.Content, r.checkCommas(list, node)
	}
	if isPlainScalar(node) && strings.ContainsAny(node.Value, ",;") {
		r.fail(list, "this could be one item or several; put a list in [brackets], or one item in quotes")
		return nil, false
	}
	return []*yaml.Node{node}, true
}

// isStrayDash reports whether an item is an empty one, in a list that has no use for those.
func isStrayDash(list *spec.Field, item *yaml.Node) bool {
	return list.Kind == spec.List && !list.Item.IsScalar() && isEmpty(item)
}

// entryName describes the keys of a Dict.
var entryName = &spec.Field{Kind: spec.Text, Max: limits.NameLength}

func (r *reader) fillDict(dict *spec.Value, node *yaml.Node) {
	entries := r.entries(dict, node, spec.FoldName)
	if len(entries) > dict.Field.Max {
		r.fail(dict, diag.Thousands(len(entries))+" entries is over the limit of "+diag.Thousands(dict.Field.Max))
		return
	}
	for _, e := range entries {
		name, _, err := entryName.Parse(e.key.Value)
		if err != nil || name == "" {
			r.problems.Typof(r.document.place(e.key),
				"%s: each needs a name of 1 to %d printable characters", dict.Key, entryName.Max)
			continue
		}
		r.add(dict, dict.Field.Item, name, e)
	}
}

// mostUnknownKeys is how many are reported in one mapping. With more, this is some other kind of file.
const mostUnknownKeys = 100

func (r *reader) fillObject(object *spec.Value, node *yaml.Node) {
	format := object.Field
	usualKey := func(typed string) string {
		if field := format.Find(typed); field != nil {
			return field.Key
		}
		return typed
	}
	var unknown []*yaml.Node
	for _, e := range r.entries(object, r.withoutSplitValues(object, node), usualKey) {
		if field := format.Find(e.key.Value); field != nil {
			r.add(object, field, field.Key, e)
		} else if !format.HasOtherKeys {
			unknown = append(unknown, e.key)
		}
	}
	for _, key := range unknown[:min(len(unknown), mostUnknownKeys)] {
		r.reportUnknown(object, key)
	}
	object.CheckRequired(&r.problems)
}
