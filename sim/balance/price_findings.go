package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"quickdraw/rules"
	"quickdraw/sim"
)

// Findings follows the option that gains most in the plainest context, and then
// says how the other options and contexts differ.
func (p *Pricing) Findings() []string {
	if len(p.Offers) == 0 {
		return []string{"Nothing could be priced: the exclusions leave no context with both the baseline and another option."}
	}
	lead := p.Offers[p.Lead]
	across := slices.DeleteFunc(slices.Clone(p.Offers), func(o Offer) bool { return o.Option != lead.Option })
	findings := []string{p.Headline(lead, 0), p.twoSides(lead, across)}
	for i := 1; i < len(p.By); i++ {
		findings = append(findings, p.Headline(lead, i)+p.habit(lead.Gains[i]))
	}
	findings = append(findings, p.tradeOff(across), p.reach(across), p.rivals(lead))
	return slices.DeleteFunc(findings, func(finding string) bool { return finding == "" })
}

func (p *Pricing) measure(g Gain) rules.Measure { return p.study.Rules.Measures[g.Measure] }

// Headline says what an offer does to one of the question's measures.
func (p *Pricing) Headline(offer Offer, by int) string {
	g := offer.Gains[by]
	m, who := p.measure(g), Capital(p.Options[offer.Option].Subject())
	best := rules.Say(len(p.Choose) > 0, rules.Say(p.Against, ", each against the opponent's best tactic", ", each at its best tactic"), "")
	verdict := ""
	if p.Costs != nil && by == 0 {
		verdict = fmt.Sprintf(" At an assumed cost of %g %s, the verdict is: %s.", *p.Costs, rules.Say(*p.Costs == 1, "level", "levels"), g.Verdict)
	}
	if g.Gain.Within(0, 0) {
		return fmt.Sprintf("%s leaves the %s at %s%s%s.%s", who, m.Label, Show(m, g.With.Estimate), best, offer.Context.Aside(), verdict)
	}
	return fmt.Sprintf("%s takes the %s from %s to %s%s%s: %s%s%s.%s", who, m.Label, Brief(m, g.Without.Estimate), Brief(m, g.With.Estimate),
		best, offer.Context.Aside(), showChange(m, g.Gain), rules.Say(g.Gain.Above(0) || g.Gain.Below(0), "", ", which may be luck"), g.Worth.clause(p.Worth), verdict)
}

// twoSides gives the benefit and the drawback apart.
func (p *Pricing) twoSides(lead Offer, across []Offer) string {
	g := lead.Gains[0]
	if g.Benefit.Choice == nil {
		return ""
	}
	m := p.measure(g)
	benefit := fmt.Sprintf("Tactic for tactic, its benefit is %s with %s", showChange(m, g.Benefit.Estimate), g.Benefit.Choice.Phrase())
	worst := lead
	if g.Drawback.Choice == nil {
		worst = slices.MinFunc(across, func(a, b Offer) int {
			return cmp.Compare(a.Gains[0].Drawback.Estimate.Value, b.Gains[0].Drawback.Estimate.Value)
		})
	}
	drawback := worst.Gains[0].Drawback
	if drawback.Choice == nil {
		return benefit + ", and it has no drawback."
	}
	return fmt.Sprintf("%s, and its drawback %s with %s%s.", benefit, showChange(m, drawback.Estimate), drawback.Choice.Phrase(), worst.Context.unlike(lead.Context).Aside())
}

// unlike returns the values of s that other does not have.
func (s Selection) unlike(other Selection) Selection {
	return slices.DeleteFunc(slices.Clone(s), func(v *Value) bool { return slices.Contains(other, v) })
}

func (p *Pricing) habit(g Gain) string {
	if g.Habit.Choice == nil || slices.Equal(g.Habit.Choice, g.With.Choice) {
		return ""
	}
	return fmt.Sprintf(" One who keeps to %s gets only %s.", g.Habit.Choice.Phrase(), Show(p.measure(g), g.Habit.Estimate))
}

// tradeOff describes the plainest context in which two measures pull opposite ways.
func (p *Pricing) tradeOff(across []Offer) string {
	weighs := func(g Gain) bool { return !math.IsNaN(g.BreakEven) }
	torn := slices.DeleteFunc(slices.Clone(across), func(o Offer) bool { return !slices.ContainsFunc(o.Gains, weighs) })
	if len(torn) == 0 {
		return ""
	}
	contexts := make([]Selection, len(torn))
	for i, offer := range torn {
		contexts[i] = offer.Context
	}
	offer := torn[p.study.Plainest(contexts)]
	pair := slices.DeleteFunc(slices.Clone(offer.Gains), func(g Gain) bool { return !weighs(g) })
	first, second := p.measure(pair[0]), p.measure(pair[1])
	return fmt.Sprintf("It cuts both ways%s: %s of %s against %s of %s. It breaks even if the %s is what counts %s of the time.",
		offer.Context.unlike(p.Offers[p.Lead].Context).Aside(), showChange(first, pair[0].Gain), first.Label,
		showChange(second, pair[1].Gain), second.Label, second.Label, ShowShare(pair[1].BreakEven))
}

// reach gives the lead option's least and greatest gain over the contexts.
func (p *Pricing) reach(across []Offer) string {
	if len(across) < 2 {
		return ""
	}
	byGain := func(a, b Offer) int { return cmp.Compare(a.Gains[0].Gain.Value, b.Gains[0].Gain.Value) }
	low, high := slices.MinFunc(across, byGain), slices.MaxFunc(across, byGain)
	m := p.measure(low.Gains[0])
	return fmt.Sprintf("Over %s its gain in %s runs from %s%s to %s%s.", Plural(len(across), "context"), m.Label,
		showChange(m, low.Gains[0].Gain), low.Context.Aside(), showChange(m, high.Gains[0].Gain), high.Context.Aside())
}

// rivals gives the other options in the lead's context.
func (p *Pricing) rivals(lead Offer) string {
	others := slices.DeleteFunc(slices.Clone(p.Offers), func(o Offer) bool { return o.Option == lead.Option || !slices.Equal(o.Context, lead.Context) })
	if len(others) == 0 {
		return ""
	}
	slices.SortStableFunc(others, func(a, b Offer) int { return cmp.Compare(b.Gains[0].Gain.Value, a.Gains[0].Gain.Value) })
	return fmt.Sprintf("By comparison%s, the gain in %s is %s.", lead.Context.Aside(), p.measure(lead.Gains[0]).Label, few(others, func(o Offer) string {
		g := o.Gains[0]
		return showChange(p.measure(g), g.Gain) + " for " + p.Options[o.Option].Short() + rules.Say(g.Verdict == "", "", " ("+string(g.Verdict)+")")
	}))
}

func (p *Pricing) conclusions() []Conclusion {
	if len(p.Offers) == 0 {
		return nil
	}
	var conclusions []Conclusion
	for _, offer := range leadFirst(p.Offers, p.Lead) {
		for _, g := range offer.Gains {
			m := p.measure(g)
			c := Conclusion{
				Subject: p.Options[offer.Option].Subject() + rules.Say(len(p.By) == 1, "", " by "+m.Label),
				Context: offer.Context,
				Claims:  gainScale.possible(g.Gain, Band{}),
				Value:   g.Gain, Measure: m, Change: true, Quantity: "the gain in " + m.Label,
			}
			if p.Costs != nil {
				c.Claims = priceScale.possible(sim.Estimate(g.Worth), p.fairBand())
			}
			c.Unsure = len(c.Claims) > 1
			conclusions = append(conclusions, c)
		}
	}
	return conclusions
}

// BestTactic says how the lead option changes the best tactic, by one of the question's measures.
func (p *Pricing) BestTactic(by int) string {
	lead := p.Offers[p.Lead]
	g := lead.Gains[by]
	return fmt.Sprintf("For the %s, the best tactic is %s with %s, and %s with %s%s.", p.measure(g).Label,
		g.With.Choice.Label(), p.Options[lead.Option].Subject(), g.Without.Choice.Label(), p.Options[0].Subject(), lead.Context.Aside())
}
