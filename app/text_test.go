package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"

	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/storage"
)

// sourceTexts returns the texts that the app passes to say, and every string literal in it.
func sourceTexts(t *testing.T) (said, literals []string) {
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	positions := token.NewFileSet()
	for _, name := range append(files, "internal/keyboard/keyboard.go", "internal/text/format.go") {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		require.NoError(t, err)
		value := func(node ast.Node) string {
			literal, ok := node.(*ast.BasicLit)
			require.True(t, ok, "%s: say needs a literal", positions.Position(node.Pos()))
			unquoted, err := strconv.Unquote(literal.Value)
			require.NoError(t, err)
			return unquoted
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				literals = append(literals, value(literal))
			}
			if call, ok := node.(*ast.CallExpr); ok {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "say" {
					said = append(said, value(call.Args[0]))
				}
			}
		}
	}
	slices.Sort(said)
	return slices.Compact(said), literals
}

func chineseWords(t *testing.T) text.Catalogue {
	words, err := text.Load(storage.LanguageChinese, "en")
	require.NoError(t, err)
	return words
}

func TestEveryTextIsTranslatedWithItsValues(t *testing.T) {
	said, _ := sourceTexts(t)
	words := chineseWords(t)
	assert.ElementsMatch(t, said, slices.Collect(maps.Keys(words)))
	verbs := regexp.MustCompile(`%\w`)
	for english, chinese := range words {
		assert.NotEmpty(t, chinese, english)
		assert.Equal(t, verbs.FindAllString(english, -1), verbs.FindAllString(chinese, -1), english)
	}
}

func TestTheBuiltInFontsHaveEveryGlyph(t *testing.T) {
	_, literals := sourceTexts(t)
	everything := strings.Join(slices.AppendSeq(literals, maps.Values(chineseWords(t))), "")
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		missing := slices.DeleteFunc([]rune(everything), unicode.IsControl)
		for _, resource := range []fyne.Resource{look.New(storage.ThemeDark, false).Font(style), theme.DefaultTheme().Font(style)} {
			font, err := sfnt.Parse(resource.Content())
			require.NoError(t, err)
			var buffer sfnt.Buffer
			missing = slices.DeleteFunc(missing, func(character rune) bool {
				glyph, err := font.GlyphIndex(&buffer, character)
				require.NoError(t, err)
				return glyph != 0
			})
		}
		assert.Empty(t, string(missing), "run scripts/subset-fonts")
	}
}
