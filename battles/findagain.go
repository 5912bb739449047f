package battles

// This file finds a battle's fleets, units and parts again in files that may have been edited since it began.

import (
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Question asks the player where something goes that cannot be placed for sure.
type Question struct {
	// ID is the question's key among an Ending's Answers.
	ID      string   `json:"id"`
	Words   string   `json:"words"`
	Choices []Choice `json:"choices"`
	// Answer is the Value that holds: the player's, or else a guess.
	Answer string `json:"answer"`
}

// Choice is one answer to a Question. The one whose Value is empty writes nothing.
type Choice struct {
	Value string `json:"value"`
	Words string `json:"words"`
}

// asker settles questions from the answers that it has, and lists them for the player.
type asker struct {
	// settled holds the answers that an earlier ending has acted on, which are not asked again.
	settled   map[string]string
	answers   map[string]string
	questions []Question
}

// ask returns the index of the choice that holds, or -1 for none. The question's Answer is the guess.
func (a *asker) ask(question Question, none string) int {
	indexOf := func(value string) int {
		return slices.IndexFunc(question.Choices, func(choice Choice) bool { return choice.Value == value })
	}
	if earlier := indexOf(a.settled[question.ID]); earlier >= 0 {
		return earlier
	}
	if earlier, wasAsked := a.settled[question.ID]; wasAsked && earlier == "" {
		question.Answer = ""
	}
	if answer, isGiven := a.answers[question.ID]; isGiven && (answer == "" || indexOf(answer) >= 0) {
		question.Answer = answer
	}
	chosen := indexOf(question.Answer)
	question.Choices = append(slices.Clip(question.Choices), Choice{Words: none})
	a.questions = append(a.questions, question)
	return chosen
}

// findFleet finds a fleet that fought among the fleets as they are now, by its file. A lone fleet may have been moved.
func (p *Play) findFleet(began *fleets.Fleet, current *Battle, a *asker) *Member {
	isLone := len(p.Battle.Members) == 1 && len(current.Members) == 1
	var newcomers []*Member
	question := Question{ID: "fleet " + began.File, Words: began.Name + " is no longer in the battle. Which is it now?"}
	for _, member := range current.Members {
		if isLone || member.Fleet.File == began.File {
			return member
		}
		fought := slices.ContainsFunc(p.Battle.Members, func(m *Member) bool { return m.Fleet.File == member.Fleet.File })
		if !fought {
			newcomers = append(newcomers, member)
			question.Choices = append(question.Choices, Choice{Value: member.Fleet.File, Words: member.Name()})
		}
	}
	if chosen := a.ask(question, "None: write nothing for it"); chosen >= 0 {
		return newcomers[chosen]
	}
	return nil
}

// unitFinder pairs the units that a fleet began with and those that it has now.
type unitFinder struct {
	now *rules.Force
	// found is keyed by the index that each unit began with.
	found   map[int]*rules.Unit
	isTaken map[*rules.Unit]bool
}

// findUnits pairs those that are plainly the same. A code decides, since a unit keeps that when it is renamed. But a
// code that only comes from a name may have passed to another unit, so it counts only along with that name.
func findUnits(began, now *rules.Force) *unitFinder {
	f := &unitFinder{now: now, found: map[int]*rules.Unit{}, isTaken: map[*rules.Unit]bool{}}
	byTag := make(map[string]*rules.Unit, len(now.Units))
	for i := range now.Units {
		byTag[now.Units[i].Ship.Tag] = &now.Units[i]
	}
	for i, was := range began.Units {
		is := byTag[was.Ship.Tag]
		if is != nil && (is.Ship.Entry.Get("code") != nil || spec.FoldName(is.Name) == spec.FoldName(was.Name)) {
			f.pair(i, is)
		}
	}
	f.pairByName(began)
	return f
}

func (f *unitFinder) pair(began int, now *rules.Unit) {
	f.found[began] = now
	f.isTaken[now] = true
}

// pairByName pairs the units that have been given another code, where the name leaves no doubt.
func (f *unitFinder) pairByName(began *rules.Force) {
	wanted := map[string][]int{}
	for i, was := range began.Units {
		if name := spec.FoldName(was.Name); f.found[i] == nil {
			wanted[name] = append(wanted[name], i)
		}
	}
	free := map[string][]*rules.Unit{}
	for _, is := range f.newcomers() {
		name := spec.FoldName(is.Name)
		free[name] = append(free[name], is)
	}
	for name, indexes := range wanted {
		if len(indexes) == 1 && len(free[name]) == 1 {
			f.pair(indexes[0], free[name][0])
		}
	}
}

// newcomers lists the units that have not been paired.
func (f *unitFinder) newcomers() (units []*rules.Unit) {
	for i := range f.now.Units {
		if unit := &f.now.Units[i]; !f.isTaken[unit] {
			units = append(units, unit)
		}
	}
	return units
}

// find returns the unit that one has become, or nil. The guess is a newcomer of its design that stands in its place.
func (f *unitFinder) find(was *rules.Unit, a *asker) *rules.Unit {
	if is := f.found[was.Index]; is != nil {
		return is
	}
	newcomers := f.newcomers()
	question := Question{ID: "unit " + was.Code, Words: was.Title() + " is no longer in its fleet. Which is it now?"}
	for _, is := range newcomers {
		question.Choices = append(question.Choices, Choice{Value: is.Ship.Tag, Words: is.Title()})
		if is.Design.Name == was.Design.Name && f.isInPlaceOf(was, is) {
			question.Answer = is.Ship.Tag
		}
	}
	if chosen := a.ask(question, "None: write nothing for it"); chosen >= 0 {
		f.pair(was.Index, newcomers[chosen])
	}
	return f.found[was.Index]
}

// isInPlaceOf reports whether a unit is as far after the nearest one that has been paired as another was.
func (f *unitFinder) isInPlaceOf(was, is *rules.Unit) bool {
	for before := was.Index - 1; before >= 0; before-- {
		if paired := f.found[before]; paired != nil {
			return is.Index-paired.Index == was.Index-before
		}
	}
	return is.Index == was.Index
}

// equipment is one weapon or part of a design.
type equipment struct {
	damageKey string
	// kind is which part it is, and values is all that its entry says but how many there are.
	kind, values string
}

// equipmentOf lists the items of a design's list under a key.
func equipmentOf(format *fleets.GameFormat, design *rules.Design, listKey string) (all []equipment) {
	items, _ := design.Values.Get(listKey).([]rules.Fields)
	keys := format.WeaponTracks[listKey]
	isCatalogue := format.DesignField().Find(listKey).IsCatalogue
	for i, item := range items[:min(len(items), len(keys))] {
		values := slices.DeleteFunc(slices.Clone(item), func(f rules.Field) bool { return isCatalogue && f.Key == "count" })
		one := equipment{damageKey: keys[i], values: fmt.Sprint(values)}
		if isCatalogue {
			one.kind = fmt.Sprint(item[0].Value)
		}
		all = append(all, one)
	}
	return all
}

// movedKeys gives the damage key that each weapon or part of one design has in another, or "" where that is in doubt.
// A key that is not listed is the same in both.
func movedKeys(was, is *Member, from, to *rules.Design) map[string]string {
	moved := map[string]string{}
	for listKey := range was.Fleet.Format.WeaponTracks {
		before := equipmentOf(was.Fleet.Format, from, listKey)
		var after []equipment
		if is.Fleet.Format.WeaponTracks[listKey] != nil {
			after = equipmentOf(is.Fleet.Format, to, listKey)
		}
		for _, fitted := range before {
			moved[fitted.damageKey] = ""
		}
		// Those that are unchanged are paired first, and then those that have been refitted.
		before, after = pairEquipment(moved, before, after, func(f equipment) string { return f.values })
		pairEquipment(moved, before, after, func(f equipment) string { return f.kind })
	}
	return moved
}

// pairEquipment pairs those that are alike, in order, and returns the rest. Where some of several that are alike have
// gone, nothing tells which, so none of them is paired.
func pairEquipment(
	moved map[string]string, before, after []equipment, likeness func(equipment) string,
) (_, _ []equipment) {
	for _, fitted := range slices.Clone(before) {
		isLike := func(other equipment) bool { return likeness(other) == likeness(fitted) }
		isUnlike := func(other equipment) bool { return !isLike(other) }
		were := slices.DeleteFunc(slices.Clone(before), isUnlike)
		are := slices.DeleteFunc(slices.Clone(after), isUnlike)
		if len(were) == 0 || len(are) < len(were) {
			continue
		}
		for i := range were {
			moved[were[i].damageKey] = are[i].damageKey
			after = slices.DeleteFunc(after, func(other equipment) bool { return other == are[i] })
		}
		before = slices.DeleteFunc(before, isLike)
	}
	return before, after
}

// spotFinder finds the spots of a unit as it began on that unit as it is now.
type spotFinder struct {
	was, is *rules.Unit
	moved   map[string]string
	extents []rules.Extent
	// isTaken holds the spots that have been guessed already, so that two hits are not put on one.
	isTaken map[rules.Spot]bool
}

func newSpotFinder(began, now *Member, was, is *rules.Unit) *spotFinder {
	return &spotFinder{
		was:     was,
		is:      is,
		moved:   movedKeys(began, now, was.Design, is.Design),
		extents: now.Extents(is.Index),
		isTaken: map[rules.Spot]bool{},
	}
}

// findSure returns the extent that a spot has become, if there is no doubt of it and it has room for some hits.
func (f *spotFinder) findSure(spot rules.Spot, hits int) (_ rules.Extent, ok bool) {
	moved := f.movedSpot(spot)
	at := slices.IndexFunc(f.extents, func(extent rules.Extent) bool { return extent.Spot == moved })
	if at < 0 || spot.IsRun() && hits > f.extents[at].Boxes {
		return rules.Extent{}, false
	}
	f.isTaken[moved] = true
	return f.extents[at], true
}

func (f *spotFinder) movedSpot(spot rules.Spot) rules.Spot {
	if key, isListed := f.moved[spot.Key()]; isListed {
		return spot.Under(key)
	}
	return spot
}

// askFor has the player place a change of hits that findSure cannot. The guess is the spot itself if it has only grown
// shorter, or else the first of its name that is as that one was before the change.
func (f *spotFinder) askFor(spot rules.Spot, before, hits int, a *asker) (_ rules.Extent, ok bool) {
	change := f.was.HitWords(spot, hits).String()
	if hits < before {
		change = "the mending of " + f.was.SpotName(spot).String()
	}
	question := Question{
		ID:    "spot " + f.was.Code + " " + string(spot),
		Words: fmt.Sprintf("%s has been refitted. Where does this go: %s?", f.is.Title(), change),
	}
	name := f.was.Design.TrackName(spot.Key()).String()
	var candidates []rules.Extent
	for _, extent := range f.extents {
		if extent.Spot.IsRun() != spot.IsRun() || f.isTaken[extent.Spot] {
			continue
		}
		candidates = append(candidates, extent)
		words := f.is.SpotName(extent.Spot).String()
		question.Choices = append(question.Choices, Choice{Value: string(extent.Spot), Words: words})
		// A battery's name is only its place in the list, so it is no guide.
		isNamesake := spot.Copy() > 0 && f.is.Design.TrackName(extent.Spot.Key()).String() == name
		isGuess := isNamesake && question.Answer == "" && extent.Crossed == f.hitsOn(extent, spot, before)
		if extent.Spot == f.movedSpot(spot) || isGuess {
			question.Answer = string(extent.Spot)
		}
	}
	chosen := a.ask(question, "Nowhere: leave it out")
	if chosen < 0 {
		return rules.Extent{}, false
	}
	f.isTaken[candidates[chosen].Spot] = true
	return candidates[chosen], true
}

// hitsOn gives the hits on a spot as it began in the terms of the extent that it has become. What was gone is gone
// there too, however many stages each has.
func (f *spotFinder) hitsOn(extent rules.Extent, spot rules.Spot, hits int) int {
	if !spot.IsRun() && hits >= f.was.Singles[spot.Key()].Gone() {
		return extent.Boxes
	}
	return min(hits, extent.Boxes)
}
