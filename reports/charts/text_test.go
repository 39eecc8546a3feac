package charts

import (
	"strings"
	"testing"
)

func TestACharacterThatTheFontLacksIsReplaced(t *testing.T) {
	if got := string(labelStyle.legible("Jose\u0301 決闘 ✓\n±×→")); got != "José □□ □ ±×→" {
		t.Errorf("got %q", got)
	}
	face := labelStyle.Handler.Cache().Lookup(labelStyle.Font, 10).Face
	if glyph, err := face.GlyphIndex(nil, '□'); glyph == 0 || err != nil {
		t.Errorf("the font lacks the replacement too: %v", err)
	}
}

func TestALongLabelKeepsBothEnds(t *testing.T) {
	got := labelStyle.fit("Shoulder Holster, worn very high and rather far back, Near Side", 120)
	if !strings.HasPrefix(got, "Shoulder") || !strings.HasSuffix(got, "Near Side") || labelStyle.Width(got) > 120 {
		t.Errorf("got %q", got)
	}
}
