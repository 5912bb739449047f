package evening

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/yamlfile"
)

// draft is a battle as it would be after some changes to its fleets.
type draft struct {
	source   workspace.Source
	isServed bool
	battle   *battles.Battle
	// texts holds the new contents of each changed file, by its path.
	texts   map[string][]byte
	changes []string
}

func (d draft) membersOf(side int) (members []*battles.Member) {
	for _, member := range d.battle.Members {
		if member.Fleet.Side.Index == side {
			members = append(members, member)
		}
	}
	return members
}

func (d draft) pointsOf(side int) (points int) {
	for _, member := range d.membersOf(side) {
		points += member.Points
	}
	return points
}

// waysToCut returns drafts in which a side costs no more than a target, with the best first. A cut that all its fleets
// share is the fairest, so that leads unless it falls well short. There are none for a side that is within the target.
func (d draft) waysToCut(side, target int) (ways []draft) {
	over := d.pointsOf(side) - target
	if over <= 0 || target <= 0 {
		return nil
	}
	const mostOfAFleet = 3
	members := d.membersOf(side)
	if len(members) > 1 {
		ways = append(ways, d.withSharedCut(side, target))
	}
	for _, member := range members {
		ways = append(ways, d.withOffers(member, member.Points-over, mostOfAFleet)...)
	}
	isSeen := map[string]bool{}
	ways = slices.DeleteFunc(ways, func(way draft) bool {
		key := strings.Join(way.changes, "\n")
		isRepeat := isSeen[key]
		isSeen[key] = true
		return isRepeat || way.pointsOf(side) > target
	})
	nearEnough := forms.NearEnough(target)
	slices.SortStableFunc(ways, func(a, b draft) int {
		return cmp.Compare(min(b.pointsOf(side), nearEnough), min(a.pointsOf(side), nearEnough))
	})
	return ways
}

// withSharedCut cuts each of a side's fleets in proportion to its points. Each makes up for what the others missed.
func (d draft) withSharedCut(side, target int) draft {
	uncut := d.pointsOf(side)
	for i := range d.membersOf(side) {
		member := d.membersOf(side)[i]
		over := d.pointsOf(side) - target
		if over <= 0 || uncut == 0 {
			break
		}
		// The product of two costs may not fit in 32 bits.
		share := int(int64(over) * int64(member.Points) / int64(uncut))
		uncut -= member.Points
		if cuts := d.withOffers(member, member.Points-share, 1); len(cuts) > 0 {
			d = cuts[0]
		}
	}
	return d
}

// withOffers returns a draft for each of the first few offers that bring a fleet to a cost. It passes over any that
// would break a rule or leave the fleet empty, and a fleet that another side fields too, which would change with it.
func (d draft) withOffers(member *battles.Member, cost, most int) (drafts []draft) {
	isTwin := func(other *battles.Member) bool {
		return other != member && other.Fleet.Identity == member.Fleet.Identity
	}
	if cost >= member.Points || slices.ContainsFunc(d.battle.Members, isTwin) {
		return nil
	}
	// A fleet that cannot be fitted to the cost simply has no offers.
	fit, err := d.battle.FitFleet(member, cost)
	if err != nil {
		return nil
	}
	for _, offer := range fit.Offers {
		if offer.Advice != "" || offer.Cost == 0 || len(drafts) == most {
			continue
		}
		sources, err := fit.Sources(offer)
		if err != nil {
			continue
		}
		if next, ok := d.with(sources, member.Name()+": "+offer.String()); ok {
			drafts = append(drafts, next)
		}
	}
	return drafts
}

// with returns the draft that has some more files changed. It is not ok if the battle would then have an error.
func (d draft) with(sources battles.Sources, change string) (_ draft, ok bool) {
	texts := map[string][]byte{}
	maps.Copy(texts, d.texts)
	maps.Copy(texts, sources)
	d.texts = texts
	d.changes = append(slices.Clip(d.changes), change)

	reader := d.source.Workspace.Reader(fleets.Replaced(d.source.Files, texts))
	battle, problems := reader.ReadText(d.source.Path, []byte(d.source.Text))
	d.battle = battle
	return d, problems.Err() == nil
}

// plan describes the draft for the page.
func (d draft) plan(result string) Plan {
	plan := Plan{Changes: append([]string{}, d.changes...), Result: result, Files: []FleetChange{}}
	for _, path := range slices.Sorted(maps.Keys(d.texts)) {
		// None of these can fail, since the file has just been read and edited.
		old, name, _ := d.source.Files.Read(path)
		was, _ := yamlfile.Text(path, old)
		text, _ := yamlfile.Text(path, d.texts[path])
		if d.isServed {
			name = path
		}
		plan.Files = append(plan.Files, FleetChange{Name: name, Text: text, Was: was})
	}
	return plan
}
