package yamlfile

import "regexp"

// slip is a common way to break YAML.
type slip struct {
	// example is a line that has the slip. A test checks that it gets this slip's message.
	example string

	// pattern is matched against one line. Its first group is the fault.
	pattern *regexp.Regexp

	message string
}

const colorFix = `# starts a comment, so the colour is lost; put it in quotes, as color: "#1f5fa8"`

// outsideQuotes matches text that holds no quotation and no comment. An inch mark after a digit opens no quotation.
const outsideQuotes = `(?:[^"'#]|\d")*`

// commonSlips lists the slips in the order in which they are tried.
func commonSlips() []slip {
	return []slip{
		{
			example: "\tcrew: 4",
			pattern: regexp.MustCompile(`^ *(\t)`),
			message: "a tab indents this line, and YAML allows only spaces; replace it with spaces",
		},
		{
			example: "```yaml",
			pattern: regexp.MustCompile("^(```)"),
			message: "this Markdown fence is no part of the file; remove it, and the one at the other end",
		},
		{
			example: "crew:\u00a04",
			pattern: regexp.MustCompile(`:(\x{a0})`),
			message: "this is a no-break space; type a plain one in its place",
		},
		{
			example: "– design: Oar",
			pattern: regexp.MustCompile(`^\s*([–—•]) `),
			message: "an item of a list starts with a plain hyphen; type - in place of this",
		},
		{
			example: `name: 'Nelson's Pride'`,
			pattern: regexp.MustCompile(`^[^'"#]*: +'[^']*(')\pL`),
			message: "this ' closes the quotation; put the whole value in double quotes",
		},
		{
			example: `name: [Flag] Victory`,
			pattern: regexp.MustCompile(`^[\s-]*[\w ]+: +(\[)[^\[\]]*\] *[^\s#,}\]]`),
			message: "a value that starts with [ is a list; if it is text, put it in quotes",
		},
		{
			example: `-design: Oar`,
			pattern: regexp.MustCompile(`^\s*(-)[^\s-]`),
			message: "a dash needs a space after it",
		},
		{
			example: `name: “Act: One”`,
			pattern: regexp.MustCompile(`(?:[{\[,]|: ) *([“„‘«])[^”’»]*(?:: | #|[?\[\]{}])[^”’»]*[”“’»]`),
			message: `YAML takes curly quotes for letters; type straight ones, ", in their place`,
		},
		{
			example: `names: [Why Not?]`,
			pattern: regexp.MustCompile(`(?:[{\[,]) *(?:[\w -]+: +)?(?:[^\s"',:{}\[\]#][^,:{}\[\]#?]*)?(\?)`),
			message: "inside brackets or braces YAML gives ? a meaning; put the whole name in quotes",
		},
		{
			example: `name: 'Tis Pity`,
			pattern: regexp.MustCompile(`(?:[\[,]|[:-] ) *(')[^',]*(?:,[^']*|[^\s']'\w[^']*|, *'[^']*'[^']*)?$`),
			message: "a value that starts with ' opens a quotation; put the whole value in double quotes",
		},
		{
			example: `- {design: Oar name: One}`,
			pattern: regexp.MustCompile(`\{[^"']*: [^,{}"':]*( )[\w-]+: `),
			message: "a comma is missing between these keys; or, if this is a name, put it in quotes",
		},
		{
			example: `- {color: #1f5fa8}`,
			pattern: regexp.MustCompile(`(?i)\{.*colou?r *: +(#)`),
			message: colorFix,
		},
		{
			example: `- {name: Wasp #2}`,
			pattern: regexp.MustCompile(`^` + outsideQuotes + `[{\[]` + outsideQuotes + ` (#)\S.*[}\]]`),
			message: "# starts a comment, which cuts this line short; put the name in quotes",
		},
		{
			example: `Wasp #2:`,
			pattern: regexp.MustCompile(`^[^:"'#]*[^\s#] (#)\S*:`),
			message: "# starts a comment, which cuts this name short; put the name in quotes",
		},
		{
			example: `name: Act: One`,
			pattern: regexp.MustCompile(`^[\s-]*[\w ]+: +[^\s"'{\[&][^"'#{]*(:)( |$)`),
			message: "a colon inside a value starts a new key; put the value in quotes",
		},
		{
			example: `name: @home`,
			pattern: regexp.MustCompile("(?:: |[\\[,] *|- )([@`%*])"),
			message: "YAML gives this character a meaning at the start of a value; " +
				"put the value in quotes, or set the &anchor first",
		},
		{
			example: `crew:4`,
			pattern: regexp.MustCompile(`^[\s-]*[\w-]+(:)[^\s]`),
			message: "a colon needs a space after it",
		},
		{
			example: `crew = 4`,
			pattern: regexp.MustCompile(`^[\s-]*[\w-]+ *(=)`),
			message: "a key is followed by a colon, not =",
		},
		{
			example: `- {design: Oar`,
			pattern: regexp.MustCompile(`^[^{}#]*(\{)[^}]*$`),
			message: "this { is never closed; add }",
		},
		{
			example: `names: [One, Two`,
			pattern: regexp.MustCompile(`^[^\[\]#]*(\[)[^\]]*$`),
			message: "this [ is never closed; add ]",
		},
		{
			example: `name: "Victory`,
			pattern: regexp.MustCompile(`: +(")[^"]*$`),
			message: "this quotation is never closed; add the closing quote",
		},
		{
			example: `name: "Old" Bess`,
			pattern: regexp.MustCompile(`: +"[^"]*" *([^\s,}\]#])`),
			message: `text follows the closing quote; put the whole value in single quotes`,
		},
		{
			example: `crew 4`,
			pattern: regexp.MustCompile(`^\s*(?:- )?([^\s#:{}\[\]-])[^:]*$`),
			message: "this line is no `key: value`; add the colon, or start the line with # to make it a comment",
		},
	}
}
