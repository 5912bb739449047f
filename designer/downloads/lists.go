package downloads

import (
	"fleetsheet/packs"
	"fleetsheet/roster/spreadsheet"
)

func rosterAs(format string) func(job) ([]byte, error) {
	return func(j job) ([]byte, error) { return packs.Roster(j.battle, packs.RosterOptions{Format: format}) }
}

func spreadsheetAs(format string) func(job) ([]byte, error) {
	return func(j job) ([]byte, error) { return spreadsheet.Export(j.battle.Forces(), format) }
}

func comparison(j job) ([]byte, error) {
	compared, err := j.battle.Compare(nil)
	if err != nil {
		return nil, err
	}
	return []byte(compared.String()), nil
}
