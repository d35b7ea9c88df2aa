## Squares and numbers

word-row = row
word-column = column
square-name = { $name }
square-name-and-index = { $name } (board[{ $row }][{ $column }])
square-index = board[{ $row }][{ $column }]
square-name-and-numbers = { $name } (row { $row }, column { $column })
square-numbers = (row { $row }, column { $column })
square-numbers-from-0 = (row { $row }, column { $column }, counting from 0)
subject-size = N = { $size }
subject-puzzle = this puzzle of N = { $size }
solutions =
    { $count ->
        [1] 1 solution
       *[other] { $count } solutions
    }
solutions-up-to-symmetry = { solutions } up to symmetry
too-large = it is too large to search, or needs a longer time limit

## One board. Each of these follows "is"

finding = Board { $number } (line { $line }) is { $problem }.
problem-repeat = a duplicate: it repeats board { $first }
problem-size = wrong: it has N = { $size }, but the puzzle has N = { $wanted }
problem-off-board = wrong: { $number } is off the { $size }×{ $size } board, whose lines go from { $first } to { $last }
problem-square-off-board = wrong: a queen is off the { $size }×{ $size } board
problem-attack = wrong: the queens on { $first } and { $second } share a { $line }
problem-blocked = wrong: the queen on { $queen } stands on a blocked square
problem-excluded = wrong: the queen on { $queen } stands on an excluded diagonal
problem-dropped = wrong: it lacks the puzzle's queen on { $queen }
problem-unfinished = unfinished: a partial board with { $queens } of { $size } queens, and no attack
state-solution =
    { $queens ->
        [1] a solution: 1 queen, none attacking another
       *[other] a solution: { $queens } queens, none attacking another
    }
state-puzzle-solution = { state-solution }, and the puzzle's rules hold

## The whole text

tally =
    { $boards ->
        [1] 1 board: { $kinds }.
       *[other] { $boards } boards: { $kinds }.
    }
tally-solutions =
    { $count ->
        [1] 1 different solution
       *[other] { $count } different solutions
    }
tally-wrong = { $count } wrong
tally-unfinished = { $count } unfinished
tally-repeated =
    { $count ->
        [1] 1 duplicate
       *[other] { $count } duplicates
    }
coverage-complete = The list is complete: { $subject } has { $solutions }.
coverage-none-missing = No solution is missing: { $subject } has { $solutions }.
coverage-incomplete = The list is incomplete: { $subject } has { $solutions }, with { $missing } missing.
coverage-uncounted = The list is incomplete: { $subject } has more solutions, not counted here, so some are missing.
coverage-undecided = Undecided whether { $subject } has more solutions: { too-large }.
missing-columns = One that it lacks has the columns { $numbers }.
missing-rows = One that it lacks has the rows { $numbers }.
claim = Line { $line } says that { $subject } has { $said }, { $truth }.
claimed =
    { $count ->
        [0] no solution
        [1] 1 solution
       *[other] { $digits } solutions
    }
truth-count = but it has { $count }
truth-up-to-symmetry = but it has { $count } up to symmetry
truth-some = but it has some
truth-none = but it has none
truth-undecided = which is undecided: { too-large }

## The verdict

verdict-board = The board is { $state }.
verdict-right = Right: { $reason }.
verdict-wrong = Wrong: { $reason }.
verdict-undecided = Undecided: { $reason }.
verdict-unreadable = Unreadable: { $reason }.
reason-board = the board is { $state }
reason-comma = { $first }, { $second }
reason-and = { $first }, and { $second }
reason-undecided = no fault was found, but the solutions could not be counted in time
reason-wrong =
    { $count ->
        [1] 1 board is wrong
       *[other] { $count } boards are wrong
    }
reason-unfinished =
    { $count ->
        [1] 1 board is unfinished
       *[other] { $count } boards are unfinished
    }
reason-repeated =
    { $count ->
        [1] 1 board is repeated
       *[other] { $count } boards are repeated
    }
reason-missing =
    { $count ->
        [1] 1 solution is missing
       *[other] { $count } solutions are missing
    }
reason-some-missing = solutions are missing
reason-counts =
    { $count ->
        [1] 1 count is wrong
       *[other] { $count } counts are wrong
    }
reason-totals =
    { $count ->
        [1] 1 stated total is wrong
       *[other] { $count } stated totals are wrong
    }
reason-total-without-boards = the stated total is right, but boards were asked for, and there is none
reason-no-board = there is no board, though the puzzle has a solution
reason-no-count = there is no count for this size
reason-cut-short = the output is cut short ({ $cause })
reason-counts-checked =
    { $count ->
        [1] 1 count checked
       *[other] { $count } counts checked
    }
reason-no-solution = there is no solution
reason-right-total = the stated total is right, and there is no board to check
reason-right = every board is a solution
reason-right-but-incomplete = every board is a solution, though not all are there
reason-right-and-complete = every board is a solution, and the list is complete

## The mistake in the program

diagnosis = Your program { $deed }: { $evidence }.
evidence-alike = all { $boards } boards are alike
evidence-whole =
    { $boards ->
        [1] this one board is exactly what that gives
       *[other] these { $boards } boards are exactly what that gives
    }
evidence-start = these { $boards } boards are exactly how its output starts
example = The smallest case is N = { $size }: it { $story }.
example-false-attack = misses this solution, since it puts { $first } and { $second } on one diagonal
example-untried = misses this solution, since it never tries { $square }
example-missed = never prints this solution
example-attack = accepts this board, where { $first } attacks { $second }
example-unfinished = takes this board for finished
suspects = This output is too short to be sure of the cause. It fits a program that { $deeds }.
suspects-or = { $first }, or one that { $second }
no-cause = We cannot tell the cause from these boards.
only-missing =
    { $boards ->
        [1] The one board is a solution, but the others are missing. We cannot tell why.
       *[other] All { $boards } boards are solutions, but others are missing. We cannot tell why.
    }
only-some-shown = The output speaks of more solutions than it shows. Print every one, so that they can all be checked.
only-missing-bugs = Bugs that commonly give this: returning after a solution; not taking a queen or its flags back; a loop that starts late or stops early; a test that rejects safe squares.
likeness = On every faulty board, { $likeness }.
likeness-rows = the only attacks are along rows
likeness-columns = the only attacks are along columns
likeness-rising = the only attacks are along ↗ diagonals
likeness-falling = the only attacks are along ↘ diagonals
likeness-diagonals = the only attacks are along diagonals
likeness-queen = the queen on { $queen } takes part in every attack
likeness-unfinished = no rule is broken, but queens are lacking

## The classic mistakes. A search fills each $line with a queen, and tries each $place for it

safe-test = Look at the test of whether a square is safe
deed-no-rising-diagonal = never tests the ↗ diagonal
advice-no-rising-diagonal = { safe-test }: two queens attack each other if row + column is the same for both.
deed-no-falling-diagonal = never tests the ↘ diagonal
advice-no-falling-diagonal = { safe-test }: two queens attack each other if row - column is the same for both.
deed-no-diagonals = never tests the diagonals
advice-no-diagonals = { safe-test }: two queens attack each other if their rows are as far apart as their columns.
deed-no-straight-line = never tests for a shared { $place }
advice-no-straight-line = { safe-test }: no earlier queen may be in the same { $place }.
deed-previous-only = tests the diagonals against the previous queen alone
advice-previous-only = { safe-test }: it needs a loop over all earlier { $line }s, and may say yes only after that loop.
deed-skips-first-queen = never compares with the first queen
advice-skips-first-queen = { safe-test }: its loop over the earlier { $line }s must include the very first.
deed-skips-last-line = never tries the last column or row
advice-skips-last-line = Look at where the loops and the recursion end: one of them stops at N - 1 instead of N.
deed-wrapped-diagonals = gives different diagonals the same number
advice-wrapped-diagonals = Look at how the diagonals are numbered. There are 2N - 1 each way: use row + column and row - column + N - 1, with no % and no abs.
deed-same-board = gives the same board for every solution
advice-same-board = If you store the solutions, store a copy of each, since the search goes on to change the board. Otherwise look at what is printed: a set or a sorted list, for example, loses the order of the queens.
deed-stops-at-first = stops at its first solution
advice-stops-at-first = Look at what happens when the board is full: record it and go on, with no early return.
deed-half-only = tries only half of the first { $line }
advice-half-only = Look at the loop over the first { $line }: try all of it, or add the mirror image of each solution.
