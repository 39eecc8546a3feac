package balance

import (
	"cmp"
	"fmt"
	"slices"

	"quickdraw/rules"
)

// mix returns the players that have a share of the equilibrium, the largest first.
func (lg League) mix() []Player {
	mix := slices.DeleteFunc(slices.Clone(lg.Players), func(p Player) bool { return p.Share == 0 })
	slices.SortStableFunc(mix, func(a, b Player) int { return cmp.Compare(b.Share, a.Share) })
	return mix
}

// Headline says who does best against the field.
func (t *Tourney) Headline(league League) string {
	m, top := t.study.Rules.Measures[league.Measure], league.Players[0]
	leaders := slices.DeleteFunc(slices.Clone(league.Players), func(p Player) bool { return p.Rank > 1 })
	return fmt.Sprintf("%s %s best against the field of %s%s: %s %s%s.",
		Capital(few(leaders, Player.label)), rules.Say(len(leaders) == 1, "does", "do"), Count(len(league.Players)), league.Context.Aside(),
		m.Label, Show(m, top.Score), rules.Say(top.Tie == NotSeparable, ", too close to separate", ""))
}

func (p Player) label() string { return p.Option.Label() }

// Findings gives the leader and the equilibrium of the plainest context.
func (t *Tourney) Findings() []string {
	var findings []string
	for _, league := range t.Leagues[t.Lead:][:len(t.By)] {
		findings = append(findings, t.Headline(league), league.DescribeMix())
	}
	league := t.Leagues[t.Lead]
	if styles := len(league.Matrix); styles < len(league.Players) {
		findings = append(findings, fmt.Sprintf("The %s come to only %s; the rest are the same under other names.",
			Plural(len(league.Players), "option"), Plural(styles, "different one")))
	}
	if contexts := len(t.Leagues) / len(t.By); contexts > 1 {
		same := 0
		for _, other := range t.Leagues {
			same += int(rules.Count(other.Measure == league.Measure && slices.Equal(other.mixLabels(), league.mixLabels())))
		}
		findings = append(findings, fmt.Sprintf("The same options make up the equilibrium in %s of %s.", Count(same), Plural(contexts, "context")))
	}
	return findings
}

// DescribeMix says what the equilibrium is.
func (lg League) DescribeMix() string {
	mix, reply := lg.mix(), lg.reply().mix()
	doubt := rules.Say(lg.unsure(), " The trials cannot separate some of these from their neighbours, so luck may have shaped the mix.", "")
	if slices.Equal(lg.mixLabels(), lg.reply().mixLabels()) {
		return fmt.Sprintf("If both sides choose well, everyone %s.%s", choice(mix), doubt)
	}
	return fmt.Sprintf("If both sides choose well, the player %s, and his opponent %s.%s", choice(mix), choice(reply), doubt)
}

func (lg League) unsure() bool {
	return slices.ContainsFunc(lg.Players, func(p Player) bool { return p.Share > 0 && p.Tie == NotSeparable })
}

// reply returns the league with the opponent's shares.
func (lg League) reply() League {
	lg.Players = slices.Clone(lg.Players)
	for i := range lg.Players {
		lg.Players[i].Share = lg.Players[i].Reply
	}
	return lg
}

func choice(mix []Player) string {
	if !slices.ContainsFunc(mix, func(p Player) bool { return p.Style != mix[0].Style }) {
		return "takes " + fewJoined(mix, Player.label, "or")
	}
	return "mixes " + few(mix, func(p Player) string { return fmt.Sprintf("%s (%s)", p.label(), ShowShare(p.Share)) })
}

// ShowShare returns a share of a mix in whole percent.
func ShowShare(share float64) string {
	switch text := fixed(100*share, 0) + "%"; {
	case share > 0 && text == "0%":
		return "<1%"
	case share < 1 && text == "100%":
		return ">99%"
	default:
		return text
	}
}

func (lg League) mixLabels() []string {
	var labels []string
	for _, player := range lg.mix() {
		labels = append(labels, player.label())
	}
	slices.Sort(labels)
	return labels
}

func (t *Tourney) conclusions() []Conclusion {
	var conclusions []Conclusion
	for _, league := range leadFirst(t.Leagues, t.Lead) {
		m := t.study.Rules.Measures[league.Measure]
		conclusions = append(conclusions, Conclusion{
			Subject: "the equilibrium by " + m.Label, Context: league.Context, Claims: league.mixLabels(), Unsure: league.unsure(),
			Value: league.Players[0].Score, Measure: m, Quantity: "the best " + m.Label + " against the field",
		})
	}
	return conclusions
}
