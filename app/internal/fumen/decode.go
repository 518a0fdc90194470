package fumen

import "fmt"

// noChange is what a run stores for cells that stay as they were. Differences are counted from it.
const noChange = int(rubble)

// Decode reads the first fumen in a text, which may be a link or a whole message. It returns at least one page.
func Decode(text string) ([]Page, error) {
	if err := checkLength(len(text)); err != nil {
		return nil, err
	}
	found, err := find(text)
	if err != nil {
		return nil, err
	}
	d := decoder{data: found.data, field: field{height: found.height}}
	var pages []Page
	var size tally
	for {
		mayHaveEnded := len(pages) > 0 && d.repeats == 0 && found.wordStarts[len(found.data)-len(d.data)]
		page, err := d.page()
		switch {
		case err != nil && mayHaveEnded:
			return pages, nil
		case err != nil:
			return nil, PageError{len(pages) + 1, err}
		}
		if err := size.add(page); err != nil {
			return nil, err
		}
		if pages = append(pages, page); len(d.data) == 0 && d.repeats == 0 {
			return pages, nil
		}
	}
}

// decoder holds what each page leaves to the next.
type decoder struct {
	data    digits
	field   field
	comment string
	// repeats counts the pages to come that store no field.
	repeats int
}

func (d *decoder) page() (Page, error) {
	if err := d.changeField(); err != nil {
		return Page{}, err
	}
	number, err := d.data.take(actionDigits)
	if err != nil {
		return Page{}, err
	}
	a, err := unpackAction(number, &d.field)
	if err != nil {
		return Page{}, err
	}
	if a.hasComment {
		if d.comment, err = d.data.takeComment(); err != nil {
			return Page{}, err
		}
	}
	page := Page{Board: d.field.board(), Comment: d.comment, Piece: a.pose.piece()}
	d.field.lock(a)
	d.comment = inherited(d.comment, a)
	return page, nil
}

func (d *decoder) changeField() error {
	if d.repeats > 0 {
		d.repeats--
		return nil
	}
	size := d.field.size()
	for index := 0; index < size; {
		run, err := d.data.take(runDigits)
		if err != nil {
			return err
		}
		difference, length := cell(run/size-noChange), run%size+1
		if index+length > size {
			return fmt.Errorf("%w: the board has too many cells", ErrDamaged)
		}
		if difference == 0 && length == size {
			d.repeats, err = d.data.take(repeatDigits)
			return err
		}
		for end := index + length; index < end; index++ {
			c := d.field.at(index)
			if *c += difference; *c < gap || *c > rubble {
				return fmt.Errorf("%w: the board has a cell of no known kind", ErrDamaged)
			}
		}
	}
	return nil
}
