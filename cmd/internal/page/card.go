package page

import (
	"bytes"
	_ "embed"
	"html/template"

	"fivedice/cmd/internal/answer"
)

//go:embed card.html
var cardLayout string

// Card returns a card as a page that prints on one sheet of A4 or of US Letter.
func Card(card *answer.Card) ([]byte, error) {
	page, err := template.New("card").Parse(cardLayout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, card)
	return out.Bytes(), err
}
