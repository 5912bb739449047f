// Package printtest has only tests: the half of the print standard that says what must be on a page.
// They work out from the rules' records, markers and tables what a pack owes, and read the laid-out pages for it.
// The other half, where ink may not be, is in internal/testkit.
package printtest
