package sheets

import (
	"slices"

	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// shownTable is a reference table, and where it belongs.
type shownTable struct {
	typeset.Table
	// id is the game's or the template's name for the table. It is empty for one of the players' own.
	id string
	// onlyBeside is set for a table that is printed only beside the records that need it.
	onlyBeside bool
	// pinned is set for a table that the grid layout puts on every page, before any other.
	pinned bool
}

// isFor reports whether the table belongs with records that need the tables with some IDs.
func (t shownTable) isFor(needs []string) bool {
	return !t.onlyBeside || slices.Contains(needs, t.id)
}

// isNeededBy reports whether the table belongs beside those records in particular.
func (t shownTable) isNeededBy(needs []string) bool {
	return t.onlyBeside && slices.Contains(needs, t.id)
}

func (t shownTable) isPlayersOwn() bool { return t.id == "" }

// sheetTables chooses the tables for some records' sheets: the players' own, and then those that the template shows
// and the records need.
func (j Job) sheetTables(records []rules.Record) []shownTable {
	if !j.Tables || j.WithReference && (j.OnSheets == nil || !j.Template.Page.Flow) {
		return nil
	}
	var tables []shownTable
	if !j.WithReference {
		tables = j.playersTables()
	}
	needs := tablesNeededBy(records)
	for _, reference := range j.shownByTemplate() {
		if table := wordedTable(j.Template, reference); table.isFor(needs) {
			tables = append(tables, table)
		}
	}
	return tables
}

// shownByTemplate lists the tables that the template names, in its order. If it has no such list, it shows all of
// the game's but the minor ones.
func (j Job) shownByTemplate() []rules.Reference {
	if j.Template.Tables.Show == nil {
		return slices.DeleteFunc(slices.Clone(j.Reference), func(r rules.Reference) bool { return r.Minor })
	}
	var shown []rules.Reference
	for _, id := range j.Template.Tables.Show {
		if i := slices.IndexFunc(j.Reference, func(r rules.Reference) bool { return r.ID == id }); i >= 0 {
			shown = append(shown, j.Reference[i])
		} else if j.Template.Reference[id].Own {
			shown = append(shown, rules.Reference{ID: id})
		}
	}
	return shown
}

// quickReferenceTables chooses the tables for the quick reference: the players' own, the game's, and then the
// template's own. It leaves out any that are on the record sheets already.
func (j Job) quickReferenceTables() []shownTable {
	tables := j.playersTables()
	for _, reference := range j.Reference {
		if !j.OnSheets[reference.ID] {
			tables = append(tables, wordedTable(j.Template, reference))
		}
	}
	for _, id := range j.Template.Tables.Show {
		if j.Template.Reference[id].Own && !j.OnSheets[id] {
			tables = append(tables, wordedTable(j.Template, rules.Reference{ID: id}))
		}
	}
	return tables
}

func (j Job) playersTables() []shownTable {
	tables := make([]shownTable, len(j.Own))
	for i, table := range j.Own {
		tables[i] = shownTable{Table: table, pinned: true}
	}
	return tables
}

// wordedTable puts one of a game's tables into a template's words.
func wordedTable(template *templates.Template, reference rules.Reference) shownTable {
	wording, isWorded := template.Reference[reference.ID]
	if !isWorded {
		wording.Title = template.Label(reference.ID)
	}
	table := typeset.Table{
		Title:   wording.Title,
		Columns: wording.Columns,
		Rows:    wording.Rows,
		Note:    wording.Note,
		WriteIn: reference.WriteIn,
	}
	// Rows that the game has worked out take the place of the template's.
	if reference.Rows != nil {
		table.Rows = reference.Rows
		table.Columns = nil
		for _, column := range reference.Columns {
			table.Columns = append(table.Columns, template.Say(column))
		}
	}
	if len(table.Rows) > 0 && len(table.Rows[0]) > 1 {
		table.BoldLead = 1
	}
	return shownTable{Table: table, id: reference.ID, onlyBeside: reference.Beside, pinned: reference.WriteIn}
}
