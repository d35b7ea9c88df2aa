## `queens debug`. Each sentence states only what was seen.

debug-just = { $words }
debug-and = { $first } and { $last }
debug-square = { $name } (row { $row }, column { $column })
debug-line-row = in the same row
debug-line-column = in the same column
debug-line-rising = on the same ↗ diagonal, where row + column is the same
debug-line-falling = on the same ↘ diagonal, where row − column is the same

## Headlines

debug-wrong = Your program first goes wrong at N = { $size }, step { $step }.
debug-right = No wrong step: your program's answers are right for N = { $first } to { $last }.
debug-right-at = No wrong step: your program's answer is right for N = { $size }.
debug-undecided = Your program does not pass at N = { $size }, but no wrong step was seen.
debug-right-this-time = Your program did not pass at N = { $size }, but it was right when it was followed. Its runs differ, so try again.
debug-printed-right =
    No wrong step was seen at N = { $size }. The search comes to { $found ->
        [0] no solution
        [one] one solution
       *[other] { $found } solutions
    }.
debug-look =
    { $count ->
        [0] Look at line { $first }.
        [one] Look first at line { $first }, then at line { $others }.
       *[other] Look first at line { $first }, then at lines { $others }.
    }

## Findings

debug-attacked = It puts a queen on { $square }. The queen on { $attacker } attacks her: they are { $line }.
debug-attacked-board = It comes to a board with queens on { $attacker } and { $square }, which are { $line }.
debug-attacked-printed = The program prints a board with both of them.
debug-attacked-goes-on = The search keeps both, and goes on to place more queens.
debug-attacked-counted = The search fills the board with both on it, and the number printed is that of all the full boards that it comes to.
debug-attacked-refuses-others = The search turns other squares down, but not this one.
debug-attacked-ends = The search ends on this board.
debug-test-before = Just before, { $call } returned { $result } at line { $line }.
debug-test-after = Then { $call } returned { $result } at line { $line }.

debug-passed =
    { $count ->
        [0] On the empty board, { $square } leads to the solution { $solution }. The program never puts a queen there from this position.
        [one] The square { $square } is safe with a queen on { $queens }, and leads to the solution { $solution }. The program never puts a queen there from this position.
       *[other] The square { $square } is safe with queens on { $queens }, and leads to the solution { $solution }. The program never puts a queen there from this position.
    }
debug-passed-all =
    { $count ->
        [0] It never comes to the solution { $solution }: its first queen is never on any of these squares.
        [one] A queen on { $queens } leads to the solution { $solution }. From this position, the program never puts a queen on any of the other squares of that solution.
       *[other] Queens on { $queens } lead to the solution { $solution }. From this position, the program never puts a queen on any of the other squares of that solution.
    }
debug-passed-ends =
    { $found ->
        [0] It places no queen after this, and so ends with no solution.
        [one] It places no queen after this, and so ends with one solution.
       *[other] It places no queen after this, and so ends with { $found } solutions.
    }
debug-passed-mirror = Each solution that it misses is the mirror image of one that it finds. If it searches half the board on purpose, look at how it adds the mirror images.
debug-turned-down-by = It looks at that square, and { $call } returns { $result } at line { $line }.
debug-turned-down = It looks at that square, and goes no further with it after the test at line { $line }.
debug-never-tried = In { $call }, `{ $variable }` is { $values }, and never { $wanted }.
debug-loop-left = The loop is left at line { $line }.
debug-call-returns = { $call } returns at line { $line }.
debug-missed = The board never holds the solution { $solution }, and the program ends without it.

debug-unfinished-printed =
    The program prints the board as it stands here, with { $queens ->
        [one] one queen
       *[other] { $queens } queens
    }. A solution has { $size }.
debug-unfinished-stray = The program prints this board with one more queen, and she is attacked. Either the last queen is not tested properly, or the board is printed before she is placed.
debug-unfinished-counted =
    The search never has more than { $queens ->
        [one] one queen
       *[other] { $queens } queens
    } on the board, and the number printed is that of such positions. This one is part of no solution, which needs { $size } queens.
debug-off-board = It puts a queen off the board: here `{ $variable }` is { $value }. Its numbers start at { $first }, so on this board they must end at { $last }.
debug-repeated = The search comes to the solution { $solution } for the second time.

debug-turn-returns = { $call }, called at line { $line }, has returned, and the loop at line { $head } goes round.
debug-turn = The loop at line { $head } goes round.
debug-queen-left =
    { $count ->
        [one] The queen on { $queens }, placed at line { $line }, is still on `{ $variable }`.
       *[other] The queens on { $queens } are still on `{ $variable }`. They were not there when this loop began.
    }
debug-queen-lost =
    { $count ->
        [one] The queen on { $queens } was on `{ $variable }` when this loop began, and line { $line } has taken her off.
       *[other] The queens on { $queens } were on `{ $variable }` when this loop began, and are gone. Line { $line } took the first of them off.
    }
debug-flags = `{ $variable }` was { $before } when this loop began, and is now { $after }. Each turn should leave it as it found it.

debug-reported =
    { $reached ->
        [0] The search comes to no solution, and there is none.
        [one] The search comes to one solution, and misses none that is due.
       *[other] The search comes to { $reached } different solutions, and misses none that is due.
    } So the fault lies in how full boards are accepted, stored, counted or printed.
debug-reported-one = The search comes to a solution. So the fault lies in how that is accepted, handed back or printed.
debug-reported-one-short = The search comes to within one queen of the solutions, and its last queen never shows on the board. So the fault lies in that last queen, or in storing, counting or printing.
debug-reported-lost = The search comes to the solution { $solution } here, and the program does not print it. So the fault lies in how a solution is accepted, stored or printed.
debug-solution-tested = With a solution on the board, { $call } returns { $result } at line { $line }.
debug-stored-changes = Line { $line } stores { $stored } in `{ $variable }`, and that entry later turns into { $later }. Store a copy of the board.
debug-dropped =
    The calls that { $call } makes at line { $line } give it { $sum ->
        [one] one solution
       *[other] { $sum } solutions
    }, and it returns { $result } at line { $exit }.
debug-dropped-success = { $call }, called at line { $line }, returns { $success }. Its caller { $caller } goes on, and returns { $result } at line { $exit }.
debug-shared-rows = Line { $line } changes every row of `{ $variable }` at once: it is now { $value }. That happens if the rows are all one list. Make a new list for each row.
debug-same-row = At line { $line }, { $call } calls itself with the same numbers that it was given.
debug-never-deeper = { $call } returns at line { $exit }, and never comes to line { $line }, where it would call itself. So the search never goes deeper.
debug-first-helper = Its first call is { $call }, which returns { $result } at line { $line }.

debug-crash = It crashes at line { $line }: { $error }
debug-crash-somewhere = It crashes: { $error }
debug-crash-values = There, { $values }.
debug-later = Later: { $sentence }
debug-endless-same = It goes round lines { $first } to { $last } in just the same way { $times } times, with the same values each time, and is stopped.
debug-endless-lines = It goes round lines { $first } to { $last } in the same order { $times } times, and does not end within the time limit.
debug-endless = It is still running lines { $first } to { $last } when it is stopped. A board of this size takes a moment to search to the end.
debug-endless-unseen = It does not end, and is stopped. A board of this size takes a moment to search to the end.
debug-endless-calls = Line { $line } calls { $function } again and again, { $depth } calls deep, and they do not return. The last were { $calls }.

## Notes

debug-answer = At N = { $size }, { $reason }.
debug-list-of-columns = the column of each row's queen, counted from { $base }
debug-list-of-rows = the row of each column's queen, counted from { $base }
debug-followed-list = Followed `{ $variable }`, read as { $list }.
debug-followed-stale = Followed `{ $variable }`, read as { $list }, as far as index `{ $index }`.
debug-followed-pairs = Followed `{ $variable }`, read as pairs of a row and a column.
debug-followed-grid = Followed `{ $variable }`, read as a grid of rows.
debug-followed-calls = Followed `{ $variable }` in each call of { $function }, read as { $list }.
debug-followed-printed = Followed the { $boards ->
        [one] one board that was
       *[other] { $boards } boards that were
    } printed.
debug-no-board = No variable was found that holds the board and changes a queen at a time. Bit masks are not followed.
debug-add-a-print = To have its search followed, add one line that prints the board after each change, such as the list of the columns of the queens placed so far.
debug-not-recorded = Only Python and Java are followed line by line.
debug-refused-sizes = For N = { $sizes } it asks for another N, so that was left out.
debug-refused-size = the program does not take N = { $size }, and asks for another: choose a size that it takes
debug-cut = The run was too long to follow to its end.
debug-printed-rest = If the program's answer is wrong, the fault lies in storing, counting or printing.
debug-printed-unsure = These boards do not show that the search is right, though: they are cut short, lack the last queen, or include attacked queens that the program may weed out later.
debug-printed-one = It stops at its first solution, which is wrong if all of them are wanted.
debug-printed-off-board = Some lists of numbers do not fit the board of N = { $size }, and could not be used in full.
debug-printed-base = No queen ever stands in column a. If your lists count columns from 1, every square here lies one further to the left, and it is the last column that gets none.
debug-printed-damaged = What comes after them could not be read.
debug-not-a-search = these boards are not the steps of a search: print the board after each change, from the first queen on
debug-no-such-board = no variable called `{ $variable }` holds a board that changes: check the name, or leave it out

## The player

debug-step-button = Show the wrong step
debug-step-start = Your program starts, with N = { $size }.
debug-step-place =
    { $count ->
        [0] It puts a queen on { $square }.
       *[other] It puts a queen on { $square }, which is attacked from { $attackers }.
    }
debug-step-reject =
    { $count ->
        [0] It passes over { $square }, which no queen attacks.
       *[other] It passes over { $square }, which is attacked from { $attackers }.
    }
debug-step-remove = It takes the queen off { $square }.
debug-step-jump = The queens are now on { $queens }.
debug-step-solved = This board is a solution.
debug-step-call = It calls { $call }.
debug-step-return = { $call } returns.
debug-step-result = { $call } returns { $result }.
debug-step-end = The program ends.
debug-step-cut = The run is followed no further.
