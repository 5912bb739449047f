package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/rules"
)

// fitter is the fit command.
type fitter struct {
	*app
	design      string
	cost, offer *fieldFlag
	locks       []string
	write       bool
	selection   *selectionFlags
}

func (a *app) fitCommand() *cobra.Command {
	// No fit lists so many.
	const mostOffers = 99
	c := &fitter{app: a}
	command := &cobra.Command{
		Use:   "fit FLEET [--design NAME] --cost N",
		Short: "Bring a design to an exact cost, or a fleet to a budget",
		Example: "  fleetsheet fit fleet.yaml --cost 10000\n" +
			"  fleetsheet fit fleet.yaml --cost 10000 --write --offer 2\n" +
			"  fleetsheet fit fleet.yaml --design Lancer --cost 1000\n" +
			"  fleetsheet fit fleet.yaml --design Lancer --cost 1000 --lock range,shields --write",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 1, 1)
	flags := command.Flags()
	flags.StringVar(&c.design, "design", "", "the design to change, by `NAME`; with none, units are added or left out")
	c.cost = wholeFlag(command, "cost", "the points that it should cost", 1, fleets.MaxPoints)
	locks := locksOf(builtInGames...)
	flags.StringSliceVar(&c.locks, "lock", nil, "leave these `VALUES` alone: "+strings.Join(locks, ", "))
	complete(command, "lock", locks)
	flags.BoolVar(&c.write, "write", false, "make the first offer's changes in the file, keeping its comments and order")
	c.offer = wholeFlag(command, "offer", "take the offer with this number, in place of the first", 1, mostOffers)
	c.selection = addFleetSelection(command)
	return command
}

// locksOf lists the values that can be locked in any of some games.
func locksOf(all ...rules.Game) (locks []string) {
	for _, game := range all {
		if fitter, ok := game.(rules.Fitter); ok {
			locks = append(locks, fitter.Locks()...)
		}
	}
	return locks
}

func (c *fitter) run(paths []string) error {
	if c.cost.text == "" {
		return usagef("give --cost, and --design unless it is the whole fleet's")
	}
	if c.design == "" && len(c.locks) > 0 {
		return usagef("--lock goes with --design")
	}
	battle, err := c.readToChange(paths)
	if err != nil {
		return err
	}
	member, err := c.chooseFleet(battle)
	if err != nil {
		return err
	}
	if c.design == "" {
		return c.fitFleet(battle, member)
	}
	return c.fitDesign(battle, member)
}

// chooseFleet finds the one fleet of a battle that the flags and the design mean.
func (c *fitter) chooseFleet(battle *battles.Battle) (*battles.Member, error) {
	part, err := c.selection.apply(battle)
	if err != nil {
		return nil, err
	}
	chosen := part.Members
	lacksDesign := func(member *battles.Member) bool { return member.Fleet.Design(c.design) == nil }
	if having := slices.DeleteFunc(slices.Clone(chosen), lacksDesign); len(having) > 0 {
		chosen = having
	}
	if len(chosen) > 1 {
		return nil, usagef("fit changes one fleet; choose it with --player, as --player %q", chosen[0].Name())
	}
	return chosen[0], nil
}

// chosenOffer turns the number that --offer gives into an index. Without the flag it is the first.
func (c *fitter) chosenOffer(offers int) (int, error) {
	if c.offer.number > offers {
		return 0, usagef("there is no offer %d; the last is %d", c.offer.number, offers)
	}
	return max(c.offer.number, 1) - 1, nil
}

func (c *fitter) fitDesign(battle *battles.Battle, member *battles.Member) error {
	options := battles.FitOptions{Design: c.design, Cost: c.cost.number}
	if valid := locksOf(member.Game); valid != nil {
		locks, err := choices("lock", c.locks, valid)
		if err != nil {
			return err
		}
		options.Locks = locks
	}
	fit, err := battle.FitDesign(member, options)
	if err != nil {
		return err
	}
	if err := c.print(describeDesignFit(fit, options.Cost)); err != nil {
		return err
	}
	if fit.Offers[0].Cost != options.Cost {
		return fmt.Errorf("no change reaches exactly %s", diag.Count(options.Cost, "point"))
	}
	index, err := c.chosenOffer(len(fit.Offers))
	if err != nil {
		return err
	}
	if !c.write || len(fit.Offers[index].Changes) == 0 {
		return nil
	}
	data, err := fit.Apply(fit.Offers[index])
	if err != nil {
		return err
	}
	if err := c.print(describeSharers(battle, member, fit.Design.Name)); err != nil {
		return err
	}
	return c.writeOffer(index, battles.Sources{member.Fleet.File: data})
}

func describeDesignFit(fit *battles.DesignFit, target int) []byte {
	text := fmt.Appendf(nil, "%s costs %s. ", fit.Design.Name, diag.Count(fit.Design.Cost, "point"))
	best := fit.Offers[0]
	if best.Cost != target {
		return fmt.Appendf(text, "Within its ground rules and your locks, the nearest to %s is %s:\n  %s\n",
			diag.Thousands(target), diag.Thousands(best.Cost), best)
	}
	if len(best.Changes) == 0 {
		return append(text, "It needs no change.\n"...)
	}
	text = fmt.Appendf(text, "To cost exactly %s, smallest change first:\n", diag.Thousands(target))
	for i, offer := range fit.Offers {
		text = fmt.Appendf(text, "  %d. %s\n", i+1, offer)
	}
	return text
}

// describeSharers names the other fleets of a battle that use one fleet's design, and so change with it.
func describeSharers(battle *battles.Battle, owner *battles.Member, name string) (text []byte) {
	for _, other := range battle.Members {
		design := other.Fleet.Design(name)
		if other.Place == owner.Place || design == nil || design.Values.Pos.File != owner.Fleet.File {
			continue
		}
		if slices.ContainsFunc(other.Fleet.Ships, func(ship *fleets.Ship) bool { return ship.Design == design }) {
			text = fmt.Appendf(text, "%s, of %s, uses this design too, and its units change with it.\n",
				other.Name(), other.SideName())
		}
	}
	return text
}

func (c *fitter) fitFleet(battle *battles.Battle, member *battles.Member) error {
	fit, err := battle.FitFleet(member, c.cost.number)
	if err != nil {
		return err
	}
	if err := c.print(describeFleetFit(fit, member, c.cost.number)); err != nil {
		return err
	}
	index, err := c.chosenOffer(len(fit.Offers))
	if err != nil {
		return err
	}
	offer := fit.Offers[index]
	if offer.IsSame() {
		return nil
	}
	details := fmt.Appendf(nil, "With offer %d:\n  %s\n", index+1, strings.Join(offer.Details(), "\n  "))
	if err := c.print(details); err != nil || !c.write {
		return err
	}
	sources, err := fit.Sources(offer)
	if err != nil {
		return err
	}
	return c.writeOffer(index, sources)
}

func describeFleetFit(fit *battles.FleetFit, member *battles.Member, budget int) []byte {
	text := fmt.Appendf(nil, "%s costs %s. To come near to %s without passing it:\n",
		member.Name(), diag.Count(member.Points, "point"), diag.Thousands(budget))
	for i, offer := range fit.Offers {
		text = fmt.Appendf(text, "  %d. %s, for %s\n", i+1, offer, diag.Count(offer.Cost, "point"))
	}
	return text
}

func (c *fitter) writeOffer(index int, sources battles.Sources) error {
	var files []disk.File
	for _, path := range slices.Sorted(maps.Keys(sources)) {
		files = append(files, disk.File{Path: path, Data: sources[path], Precious: true})
	}
	return c.replaceFleets(files, fmt.Sprintf(" (change %d)", index+1))
}
