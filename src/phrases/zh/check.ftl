## Squares and numbers

word-row = 行
word-column = 列
square-name = { $name }
square-name-and-index = { $name }（board[{ $row }][{ $column }]）
square-index = board[{ $row }][{ $column }]
square-name-and-numbers = { $name }（行 { $row }，列 { $column }）
square-numbers = （行 { $row }，列 { $column }）
square-numbers-from-0 = （行 { $row }，列 { $column }，从 0 编号）
subject-size = N = { $size }
subject-puzzle = 这道 N = { $size } 的题目
solutions = { $count } 个解
solutions-up-to-symmetry = { solutions }（旋转和翻转算同一个）
too-large = 它太大，无法搜索，或者需要更长的时限

## One board

finding = 第 { $number } 个棋盘（第 { $line } 行）{ $problem }。
problem-repeat = 是重复的：它和第 { $first } 个棋盘相同
problem-size = 有错：它的 N = { $size }，而题目的 N = { $wanted }
problem-off-board = 有错：{ $number } 超出了 { $size }×{ $size } 的棋盘，行列的编号是 { $first } 到 { $last }
problem-square-off-board = 有错：有皇后超出了 { $size }×{ $size } 的棋盘
problem-attack =
    { $line ->
        [row] 有错：{ $first } 和 { $second } 的皇后在同一行上
        [column] 有错：{ $first } 和 { $second } 的皇后在同一列上
       *[diagonal] 有错：{ $first } 和 { $second } 的皇后在同一对角线上
    }
problem-blocked = 有错：{ $queen } 的皇后在禁用的格子上
problem-excluded = 有错：{ $queen } 的皇后在禁用的对角线上
problem-dropped = 有错：缺少题目预置在 { $queen } 的皇后
problem-unfinished = 没有放满：{ $size } 个皇后只放了 { $queens } 个，它们互不攻击
state-solution = 是一个解：{ $queens } 个皇后互不攻击
state-puzzle-solution = { state-solution }，也符合题目的要求

## The whole text

tally = 共 { $boards } 个棋盘：{ $kinds }。
tally-solutions = { $count } 个不同的解
tally-wrong = { $count } 个有错
tally-unfinished = { $count } 个没放满
tally-repeated = { $count } 个重复
coverage-complete = 解是齐全的：{ $subject } 共有 { $solutions }。
coverage-none-missing = 没有遗漏的解：{ $subject } 共有 { $solutions }。
coverage-incomplete = 解不齐全：{ $subject } 共有 { $solutions }，缺少 { $missing } 个。
coverage-uncounted = 解不齐全：{ $subject } 还有别的解，这里没有数。
coverage-undecided = 无法确定 { $subject } 是否还有别的解：{ too-large }。
missing-columns = 缺少的解之一，各行的列号是 { $numbers }。
missing-rows = 缺少的解之一，各列的行号是 { $numbers }。
claim = 第 { $line } 行说 { $subject } { $said }，{ $truth }。
claimed =
    { $count ->
        [0] 无解
       *[other] 有 { $digits } 个解
    }
truth-count = 实际有 { $count } 个
truth-up-to-symmetry = 旋转和翻转算同一个时，实际有 { $count } 个
truth-some = 实际有解
truth-none = 实际无解
truth-undecided = 这一点无法确定：{ too-large }

## The verdict

verdict-board = 这个棋盘{ $state }。
verdict-right = 正确：{ $reason }。
verdict-wrong = 有错：{ $reason }。
verdict-undecided = 无法确定：{ $reason }。
verdict-unreadable = 无法读取：{ $reason }。
reason-board = 这个棋盘{ $state }
reason-comma = { $first }，{ $second }
reason-and = { $first }，{ $second }
reason-undecided = 没有发现错误，但来不及数出全部解
reason-wrong = { $count } 个棋盘有错
reason-unfinished = { $count } 个棋盘没有放满
reason-repeated = { $count } 个棋盘是重复的
reason-missing = 缺少 { $count } 个解
reason-some-missing = 缺少一些解
reason-counts = { $count } 个计数有错
reason-totals = { $count } 处声称的总数有错
reason-total-without-boards = 声称的总数是对的，但要求的是棋盘，而输出中没有棋盘
reason-no-board = 题目有解，但输出中没有棋盘
reason-no-count = 没有这个大小的解的个数
reason-cut-short = 输出不完整（{ $cause }）
reason-counts-checked = 核对了 { $count } 个计数
reason-no-solution = 确实无解
reason-right-total = 声称的总数是对的，没有棋盘可供检查
reason-right = 每个棋盘都是解
reason-right-but-incomplete = 每个棋盘都是解，但不是全部的解
reason-right-and-complete = 每个棋盘都是解，而且没有遗漏

## The mistake in the program

diagnosis = 你的程序{ $deed }：{ $evidence }。
evidence-alike = { $boards } 个棋盘全都一样
evidence-whole = 这样的程序输出的正是这 { $boards } 个棋盘
evidence-start = 这样的程序最先输出的正是这 { $boards } 个棋盘
example = 最小的例子是 N = { $size }：程序{ $story }。
example-false-attack = 漏掉了这个解，因为它以为 { $first } 和 { $second } 在同一条对角线上
example-untried = 漏掉了这个解，因为它从不尝试 { $square }
example-missed = 漏掉了这个解
example-attack = 接受了这个棋盘，但 { $first } 和 { $second } 互相攻击
example-unfinished = 以为这个棋盘已经放满
suspects = 输出太少，无法确定原因。程序可能{ $deeds }。
suspects-or = { $first }，也可能{ $second }
no-cause = 从这些棋盘无法判断原因。
only-missing = 输出的 { $boards } 个棋盘都是解，但还有别的解没有输出，原因无法判断。
only-some-shown = 输出中提到的解比实际显示的多。请把每个解都输出，这样才能全部检查。
only-missing-bugs = 常见的原因有：找到一个解就返回；回溯时没有拿走皇后或清除标记；循环开始得太晚或结束得太早；把安全的格子判成了不安全。
likeness = 在每个有问题的棋盘上，{ $likeness }。
likeness-rows = 攻击都只发生在行上
likeness-columns = 攻击都只发生在列上
likeness-rising = 攻击都只发生在 ↗ 对角线上
likeness-falling = 攻击都只发生在 ↘ 对角线上
likeness-diagonals = 攻击都只发生在对角线上
likeness-queen = 每次攻击都涉及 { $queen } 的皇后
likeness-unfinished = 都没有冲突，只是皇后不够

## The classic mistakes. A search fills each $line with a queen, and tries each $place for it

safe-test = 请看判断格子是否安全的代码
deed-no-rising-diagonal = 从不检查 ↗ 对角线
advice-no-rising-diagonal = { safe-test }：行号加列号相等的两个皇后互相攻击。
deed-no-falling-diagonal = 从不检查 ↘ 对角线
advice-no-falling-diagonal = { safe-test }：行号减列号相等的两个皇后互相攻击。
deed-no-diagonals = 从不检查对角线
advice-no-diagonals = { safe-test }：行距等于列距的两个皇后互相攻击。
deed-no-straight-line = 从不检查是否同{ $place }
advice-no-straight-line = { safe-test }：同一{ $place }里不能有先放的皇后。
deed-previous-only = 只和前一个皇后比较对角线
advice-previous-only = { safe-test }：要循环比较之前的每一{ $line }，循环结束后才能判为安全。
deed-skips-first-queen = 从不和第一个皇后比较
advice-skips-first-queen = { safe-test }：循环必须包括最前面的一{ $line }。
deed-skips-last-line = 从不尝试最后一列或最后一行
advice-skips-last-line = 请看循环和递归在哪里停止：它们应当走完全部 N 列和 N 行，现在少了一个。
deed-wrapped-diagonals = 给不同的对角线编了同一个号
advice-wrapped-diagonals = 请看对角线的编号。每个方向有 2N − 1 条：用 row + col 和 row − col + N − 1，不要取模，也不要取绝对值。
deed-same-board = 对每个解都给出同一个棋盘
advice-same-board = 如果你保存了解，请保存每个解的副本，因为搜索还会继续修改棋盘。否则请看输出的是什么：例如集合或排过序的列表会丢掉皇后的顺序。
deed-stops-at-first = 找到第一个解就停止了
advice-stops-at-first = 请看棋盘放满时的代码：记下这个解后继续搜索，不要提前返回。
deed-half-only = 只尝试了第一{ $line }的一半
advice-half-only = 请看第一{ $line }的循环：要么走完整{ $line }，要么补上每个解的镜像。
