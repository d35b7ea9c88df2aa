## Words that several parts share

comma = { $first }、{ $second }

## How a text was read

form-grid = 棋盘图
form-columns = 列号序列
form-numbered-columns = 带编号的列号序列
form-pairs = （行，列）坐标对
form-squares = 国际象棋坐标
form-fen = FEN
form-variables = SAT 求解器的变量
layout-with-queen = 用 { $queen } 表示皇后的{ $form }
layout-with-base = 从 { $base } 编号的{ $form }
reading-and = { $first }和{ $second }
reading-layouts = 按{ $layouts }读取。
reading-line = 第 { $line } 行 { $text }
reading-skipped =
    { $more ->
        [0] 跳过了{ $lines }。
       *[other] 跳过了{ $lines }，以及另外 { $more } 行。
    }

## Why a text cannot be read

read-at-line = 第 { $line } 行：{ $cause }
read-at-column = 第 { $line } 行第 { $column } 列：{ $cause }
read-untranslated = { $cause }
read-failed = 无法读取：{ $cause }
read-not-text = 这不是文本文件，请另存为 UTF-8
read-unknown-encoding = { $name } 不是编码的名称，可用的有 gbk、big5、shift_jis、latin1 等
read-undecoded = { $text } 不是 UTF-8，或者不是所选的编码
read-empty = 输入是空的
read-no-board = 没有找到棋盘，只有 { $text } 这样的文字。棋盘可以是棋盘图、列号序列 `1 3 0 2`、坐标对 `(0, 1)` 或格子名 `a2 b4`
read-unknown-base = 其中既没有 0 也没有 { $size }，看不出编号从 0 还是从 1 开始
read-unknown-size = 看不出这些皇后所在的棋盘有多大
read-unclear-mark = `{ $mark }` 可能表示皇后、空格子或禁用的格子
read-ragged = 这一行有 { $width } 格，而第一行有 { $usual } 格
read-not-square = 这个棋盘不是正方形：它有 { $rows } 行，每行 { $columns } 格
read-odd-row = { $text } 像是棋盘的一行，但其中有不认识的符号：空格子请写 0 或 .，皇后写 1 或 Q，禁用的格子写 #
read-grid-too-large = 棋盘图每边最多 { $limit } 格
read-other-piece = `{ $piece }` 不是皇后，而是别的棋子
read-fen-row = 这个 FEN 的第 { $row } 行有 { $width } 格，但它共有 { $size } 行

## Puzzles

read-not-understood = 无法理解 { $text }：请在 `queens:` 或 `blocked:` 之后逐个列出格子，注释前加 #
read-unknown-key = { $key } 不是题目的键名：请改为 n、queens、blocked 或 diags，或者删去
read-second-puzzle = 第二个棋盘从这里开始，所以文件里不止一道题
read-second-number = 这是第二个单独的数，而只有一个数可以表示大小
read-open-bracket = 这个括号没有闭合
read-nesting = 括号嵌套超过了 { $limit } 层的上限
read-not-a-square = 格子应写成 d5 这样的名称，或 0,3 这样的行号和列号
read-no-squares = { $text } 没有列出格子：格子应写成 d5 这样的名称，或 0,3 这样的行号和列号
read-not-a-number = { $key } 必须是一个整数
read-bad-base = `base` 必须是 0 或 1
read-two-sizes = { $key } 是 { $size }，但 { $other_key } 是 { $other_size }：棋盘只能有一个大小
read-other-size = 这个棋盘有 { $rows } 行，但题目说 N = { $size }
read-off-board = { $number } 超出了 { $size }×{ $size } 的棋盘，行列的编号是 { $first } 到 { $last }
read-square-off-board = 这里有格子超出了 { $size }×{ $size } 的棋盘
read-many-zeros = 这些 0 可能表示没有皇后的行，也可能是同一列的皇后
read-zero-and-minus-one = 这个矩阵里既有 0 又有 -1（或 null），其中一个可能表示禁用：没有皇后的格子请都写 0，禁用的格子列在 `blocked:` 后面
read-two-numbers = 这两个数可能是一个格子，也可能是列号序列
read-title-over-squares = { $text } 可能说明了文件中的格子是皇后还是禁用的格子
read-bare-squares = 这些格子可能是皇后，也可能是禁用的格子
read-legend = { $text } 可能说明了 `{ $mark }` 的含义
read-frame = 棋盘图四周的 `{ $mark }` 可能是 N = { $inner } 的棋盘的边框，也可能是 N = { $outer } 的棋盘的格子
read-title-size = { $text } 说的大小和棋盘的大小 { $size } 不同
read-own-labels = 棋盘图有自己的标号，而国际象棋坐标从左下角的 a1 数起：请在图中标出这些格子，或者改用坐标对
read-not-a-diagonal = 对角线应写成 [d, 0] 或 [d, 1]
read-not-diagonal-numbers = 这些对角线必须是一串整数
read-diagonal-off-board = 对角线 { $number } 超出了 { $size }×{ $size } 的棋盘
read-diagonal-count = 这里说有 { $stated } 条对角线，但列出了 { $found } 条
read-few-diagonals = 需要 { $wanted } 条对角线，但题目只列出了 { $found } 条

## What programs print

read-crashed = { $text } 表明程序崩溃了或被终止了
read-cut-short = 文本在这个棋盘中间就结束了
read-like-a-board = { $text } 像是一个棋盘，却无法读成棋盘
read-shortened = { $text } 表明序列在输出时被省略了一部分：请用循环逐个输出每个棋盘
read-header-or-board = 这些数字可能是给各列编号的表头，也可能是一个错误的棋盘：如果是表头，请不要输出它
read-heading-without-board = 这里标出了下一个棋盘，但后面没有棋盘
read-stray-size = 这个棋盘有 { $size } 行，和前后的棋盘不同
read-total-without-size = { $text } 可能是总数，但看不出 N 是多少
read-bare-total = { $number } 可能是总数（应为 { $total }），也可能是别的计数：请把总数单独写一行，前面加上 `Total:`
read-unsure-count = { $number } 可能是解的个数（应为 { $total }），也可能是别的数字：请只给出大小和解的个数，如 `8 92`
read-step-or-answer = 这一行说的是搜索的一步，而搜索途中的棋盘和答案的棋盘无法区分：请只输出解
read-size-without-answer = 这一行提到了 N = { $size }，但后面既没有这个大小的棋盘，也没有总数
read-no-count = 没有找到解的个数：请把它单独输出在一行
read-no-variable = { $text } 不是变量
read-variables-size = 从这些变量看不出棋盘有多大
read-bad-json = 这不是 clingo 的完整答案：{ $cause }
read-no-counts = 没有找到大小和对应的个数，例如 `8 92` 或 `N = 8: 92`
read-not-a-count = { $text } 不是大小和对应的个数，例如 `8 92`
read-size-without-count = { $text } 后面没有个数
