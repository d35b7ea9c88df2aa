## Words that several parts share

comma = { $first }, { $second }

## How a text was read

form-grid = grids
form-columns = lists of columns
form-numbered-columns = numbered lists of columns
form-pairs = pairs of a row and a column
form-squares = chess squares
form-fen = FEN
form-variables = a SAT solver's variables
layout-with-queen = { $form } with { $queen } for a queen
layout-with-base = { $form }, counting from { $base }
reading-and = { $first }, and { $second }
reading-layouts = Read as { $layouts }.
reading-line = line { $line } { $text }
reading-skipped =
    { $more ->
        [0] Skipped { $lines }.
       *[other] Skipped { $lines } and { $more } more.
    }

## Why a text cannot be read

read-at-line = line { $line }: { $cause }
read-at-column = line { $line }, column { $column }: { $cause }
read-untranslated = { $cause }
read-failed = cannot read it: { $cause }
read-not-text = this is not a text file: save it as UTF-8
read-unknown-encoding = { $name } is not an encoding, such as gbk, big5, shift_jis or latin1
read-undecoded = { $text } is not UTF-8, or not in the encoding that was chosen
read-empty = the input is empty
read-no-board = found no board, only text such as { $text }. A board is a grid, columns `1 3 0 2`, pairs `(0, 1)` or squares `a2 b4`
read-unknown-base = with neither 0 nor { $size }, these may count from 0 or from 1
read-unknown-size = nothing says how large the board of these queens is
read-unclear-mark = `{ $mark }` may mark queens, empty squares or blocked ones
read-ragged = this row has { $width } squares, but the first has { $usual }
read-not-square = this grid is not square: it has { $rows } rows of { $columns } squares
read-odd-row = { $text } looks like a row of the grid, but not all of it is marks: write 0 or . for an empty square, 1 or Q for a queen, and # for a blocked square
read-grid-too-large = a grid has at most { $limit } squares a side
read-other-piece = `{ $piece }` is a piece other than a queen
read-fen-row = row { $row } of this FEN has { $width } squares, but there are { $size } rows

## Puzzles

read-not-understood = { $text } was not understood: list squares one by one after `queens:` or `blocked:`, and put # before a comment
read-unknown-key = { $key } is not a key of a puzzle: rename it to n, queens, blocked or diags, or remove it
read-second-puzzle = a second board starts here, so this file holds more than one puzzle
read-second-number = this is a second number alone, and only one can be the size
read-open-bracket = this bracket is never closed
read-nesting = brackets nest deeper than the limit of { $limit }
read-not-a-square = a square is a name such as d5, or a row and a column such as 0,3
read-no-squares = { $text } does not list squares: a square is a name such as d5, or a row and a column such as 0,3
read-not-a-number = { $key } must be one whole number
read-bad-base = `base` must be 0 or 1
read-two-sizes = { $key } is { $size }, but { $other_key } is { $other_size }: a board has one size
read-other-size = this board has { $rows } rows, but the puzzle says N = { $size }
read-off-board = { $number } is off the { $size }×{ $size } board, whose lines go from { $first } to { $last }
read-square-off-board = a square here is off the { $size }×{ $size } board
read-many-zeros = these zeros may be rows with no queen, or queens that share a column
read-zero-and-minus-one = this matrix has both 0 and -1 (or null), and one of them may mean blocked: write 0 for every square with no queen, and list blocked squares after `blocked:`
read-two-numbers = these two numbers may be one square, or the columns of two rows
read-title-over-squares = { $text } may say whether the squares of this file are queens or blocked
read-bare-squares = these squares may be queens or blocked
read-legend = { $text } may say what `{ $mark }` stands for
read-frame = the `{ $mark }` all round this grid may be a frame around a board with N = { $inner }, or squares of one with N = { $outer }
read-title-size = { $text } names another size than the board has, which is { $size }
read-own-labels = the grid has its own labels, but chess names start from a1 at the bottom left: mark these squares in the grid, or give them as pairs
read-not-a-diagonal = a diagonal is [d, 0] or [d, 1]
read-not-diagonal-numbers = these diagonals must be a list of whole numbers
read-diagonal-off-board = diagonal { $number } is off the { $size }×{ $size } board
read-diagonal-count = this says { $stated } diagonals, but { $found } are listed
read-few-diagonals = { $wanted } diagonals are wanted, but the puzzle lists { $found }

## What programs print

read-crashed = { $text } says that the program crashed or was stopped
read-cut-short = the text stops within this board
read-like-a-board = { $text } looks like a board, but cannot be read as one
read-shortened = { $text } shows that a list was shortened when it was printed: print each board yourself, in a loop
read-header-or-board = these numbers may be a header that numbers the columns, or a wrong board: if they are a header, leave it out
read-heading-without-board = this heads one more board, but none follows
read-stray-size = this board has { $size } rows, unlike those around it
read-total-without-size = { $text } may be a total, but nothing says for which N
read-bare-total = { $number } may be meant as the total, which is { $total }, or count something else: print the total on a line of its own, after `Total:`
read-unsure-count = { $number } may be meant as the count, which is { $total }, or be some other figure: give only sizes and counts, such as `8 92`
read-step-or-answer = this tells of a step of the search, and the boards of the steps cannot be told from those of the answer: print only the solutions
read-size-without-answer = this line names N = { $size }, but no board and no total of that size follows
read-no-count = found no count: print the number of solutions on a line of its own
read-no-variable = { $text } is no variable
read-variables-size = these variables do not show how large the board is
read-bad-json = this is not a whole answer of clingo: { $cause }
read-no-counts = found no size with its count, such as `8 92` or `N = 8: 92`
read-not-a-count = { $text } is not a size and its count, such as `8 92`
read-size-without-count = { $text } has no count after it
