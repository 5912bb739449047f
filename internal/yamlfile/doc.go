// Package yamlfile reads YAML against a spec.Field, locating every fault, and edits it in place.
//
// To read a file, [Parse] turns it into nodes and [Document.Read] turns those into spec.Values. Much of the work is
// in telling a player what went wrong: syntax.go and slips.go explain text that is not YAML, while traps.go and
// commas.go catch text that is valid YAML but does not say what the player meant.
//
// To edit a file, an [Editor] changes its meaning (meaning.go), which is what it says however it is typed. The splicer
// (splice.go) then copies the old text, and writes anew only the parts that no longer agree with that meaning.
// Encoding the nodes again would be simpler, but would lose the player's comments and spacing.
//
// The package uses YAML's own words for its two styles. A block has one entry to a line, set off by indentation.
// A flow stands in [brackets] or {braces}.
package yamlfile
