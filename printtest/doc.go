// Package printtest has only tests: the half of the print standard that says what must be on a page. They work out
// from the rules' records, markers and tables what a pack owes, and read the laid-out pages for it. The other half,
// which says where ink may not be, is in internal/testkit.
//
// Start at whole_test.go. choices_test.go picks the packs to try, and battle_test.go makes up their battles. The files
// named read_* read pages as a player would, and know nothing of what should be there. Those named check_* each
// compare one part of a pack with what it owes.
package printtest
