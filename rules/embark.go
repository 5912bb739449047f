package rules

import (
	"strings"

	"fleetsheet/internal/diag"
)

// settleStatuses decides which units take part. It advises on those that are lost though their files do not say so.
func (e *Evaluation) settleStatuses() {
	own := make([]Status, len(e.Units))
	for i, unit := range e.Units {
		own[i] = e.ownStatus(unit)
	}
	for i, unit := range e.Units {
		unit.Status = own[i]
		if carrier := unit.Aboard.Carrier; carrier != noCarrier && unit.Status == Active {
			unit.Status = own[carrier]
			if unit.Status == Lost {
				e.adviseOnLoss(unit, "aboard", "{} is lost with {}, which it is aboard; if it got away, change aboard",
					unit.Name, unit.Aboard.Name)
			}
		}
		isKeptForPlay := e.Occasion == Tracking && unit.Ship.Stated() == Active
		unit.HasRecord = unit.Fights() || isKeptForPlay
	}
}

// ownStatus is a unit's status by its file and its damage, whatever has become of its carrier.
func (e *Evaluation) ownStatus(unit *Unit) Status {
	if unit.Ship.IsPutOut {
		return Lost
	}
	stated := unit.Ship.Stated()
	if stated == Lost || unit.Rules == nil || !unit.Rules.IsOut() {
		return stated
	}
	if !unit.Ship.IsDamaged() {
		e.adviseOnLoss(unit, "design",
			"with no damage {} is out before the game starts, so it is listed as lost", unit.Name)
	} else {
		e.adviseOnLoss(unit, "damage", "with this damage {} is out before the game starts, so it is listed as lost",
			unit.Name)
	}
	return Lost
}

func (e *Evaluation) adviseOnLoss(unit *Unit, key, english string, args ...any) {
	if e.Occasion == BeforeBattle {
		e.ProblemsOf(unit).Advise(unit.Ship.Entry.At(key), english, args...)
	}
}

// embark adds each active craft to its carrier's Cargo, and reports those that cannot be where their files put them.
func (e *Evaluation) embark() {
	for _, unit := range e.Units {
		if unit.Rules == nil || unit.Aboard.Name == "" || unit.Aboard.isGone {
			continue
		}
		if why := unit.Rules.WhyNotCarried(); why != "" {
			refuseBerth(unit, why, e.ProblemsOf(unit))
			continue
		}
		carrier := e.CarrierOf(unit)
		if carrier == nil || carrier.Rules == nil {
			continue
		}
		if why := carrier.Rules.WhyNotCarry(unit); why != "" {
			refuseBerth(unit, why, e.ProblemsOf(unit))
			continue
		}
		if unit.Status == Active {
			carrier.Cargo = append(carrier.Cargo, unit)
		}
	}
}

// refuseBerth takes a game's reason, which ends after a semicolon with what to type in the file.
func refuseBerth(unit *Unit, why string, problems *diag.List) {
	inForms := why
	if end := strings.LastIndex(why, "; "); end >= 0 {
		inForms = why[:end] + "; choose another, or none"
	}
	problems.Errorf(unit.Ship.Entry.At("aboard"), "aboard: %s", diag.Either(why, inForms))
}

// CarrierOf returns the unit that another starts aboard. It is nil for one that is aboard a place, or nothing.
func (e *Evaluation) CarrierOf(unit *Unit) *Unit {
	if unit.Aboard.Carrier == noCarrier {
		return nil
	}
	return e.Units[unit.Aboard.Carrier]
}
