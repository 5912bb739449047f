package library

// These let the tests make links that Share would not.
const LinkMark = linkMark

var (
	PackLink   = packLink
	UnpackLink = unpackLink
)
