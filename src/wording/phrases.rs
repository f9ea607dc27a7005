//! Every phrase, in English and in Simplified Chinese.

use super::Phrase;

macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(pub static $name: Phrase = Phrase { english: $english, chinese: $chinese };)*

        #[cfg(test)]
        pub static ALL: &[&Phrase] = &[$(&$name),*];
    };
}

phrases! {
    LANGUAGE_TAG: "en", "zh-Hans";
    LANGUAGE_NAME: "English", "中文";
    COMMA: ", ", "、";
    AND: " and ", "、";
    OR: " or ", "、";
    COLON: ": ", "：";

    // Places
    ROW: "row {0}", "第 {0} 行";
    COLUMN: "column {0}", "第 {0} 列";
    BOX: "box {0}", "第 {0} 宫";
    REGION: "region {0}", "第 {0} 区";
    DIAGONAL: "diagonal {0}", "第 {0} 条对角线";
    NTH_WINDOW: "window {0}", "第 {0} 个窗口";
    CAGE: "the cage at {0}", "{0}所在的虚线框";
    // In Chinese, "3 行" alone would read as row 3.
    ROWS: "{0} {0 row|rows}", "{0} 个横行";
    COLUMNS: "{0} {0 column|columns}", "{0} 个竖列";
    BOXES: "{0} {0 box|boxes}", "{0} 个宫";
    REGIONS: "{0} {0 region|regions}", "{0} 个区域";
    DIAGONALS: "{0} {0 diagonal|diagonals}", "{0} 条对角线";
    WINDOWS: "{0} {0 window|windows}", "{0} 个窗口";
    CAGES: "{0} {0 cage|cages}", "{0} 个虚线框";
    EVERY_ROW: "row", "每行";
    EVERY_COLUMN: "column", "每列";
    EVERY_BOX: "box", "每宫";
    EVERY_REGION: "region", "每区";
    EVERY_DIAGONAL: "diagonal", "每条对角线";
    EVERY_WINDOW: "window", "每个窗口";
    PLACE: "row {0}, column {1}", "第 {0} 行第 {1} 列";
    CELL_IN_LIST: "row {0} column {1}", "第 {0} 行第 {1} 列";

    CELLS_OF_ROW: "row {0}, {2 column|columns} {1}", "第 {0} 行第 {1} 列";
    SEMICOLON: "; ", "；";

    // Verdicts
    TWO_TO_NINE: "two three four five six seven eight nine", "两 三 四 五 六 七 八 九";
    SO_MANY: "{0}", " {0} ";
    ROW_VIOLATION: "Row {0} has {1} {2}s{3}columns {4}", "第 {0} 行有{1}个 {2}{3}第 {4} 列";
    COLUMN_VIOLATION: "Column {0} has {1} {2}s{3}rows {4}", "第 {0} 列有{1}个 {2}{3}第 {4} 行";
    BOX_VIOLATION: "Box {0} has {1} {2}s{3}{4}", "第 {0} 宫有{1}个 {2}{3}{4}";
    REGION_VIOLATION: "Region {0} has {1} {2}s{3}{4}", "第 {0} 区有{1}个 {2}{3}{4}";
    DIAGONAL_VIOLATION: "Diagonal {0} has {1} {2}s{3}{4}", "第 {0} 条对角线有{1}个 {2}{3}{4}";
    WINDOW_VIOLATION: "Window {0} has {1} {2}s{3}{4}", "第 {0} 个窗口有{1}个 {2}{3}{4}";
    CAGE_VIOLATION: "Cage at {0} has {1} {2}s{3}{4}", "{0}所在的虚线框有{1}个 {2}{3}{4}";
    WRONG_SUM: "Cage at {0} adds up to {1}, not {2}", "{0}所在的虚线框之和是 {1}，而不是 {2}";
    UNREACHABLE_SUM: "Cage at {0} adds up to {1} so far, and no digits in its other cells make that {2}",
        "{0}所在的虚线框目前之和是 {1}，其余格子无论怎样填都凑不成 {2}";
    AND_NO: " and no {0}: see ", "，却没有 {0}：见";
    DIGIT_RANGE: "{0} to {1}", "{0} 到 {1}";
    SOLVED: "Solved: every {0} has {1}.", "已完成：{0}都有 {1}。";
    SOLVED_KILLER: "Solved: every {0} has {1}, and every cage adds up.", "已完成：{0}都有 {1}，虚线框之和也都正确。";
    PARTLY_CHECKED: "No fault found, but it was checked only in part.", "没有发现错误，但只检查了一部分。";
    RULES_UNFINISHED: "No fault so far, but the drawing is unfinished.", "目前没有错误，但规则尚未画完。";
    INCOMPLETE: "No repeats so far, with {0} {0 cell|cells} still empty.", "目前没有重复，还有 {0} 个空格。";
    NO_MISTAKES_YET: "No mistakes so far, with {0} {0 cell|cells} still empty.", "目前没有错误，还有 {0} 个空格。";
    CONFLICT: "Not valid: {0}, in {1}.", "不合法：共有 {0}（{1}）。";
    REPEATS: "{0} {0 repeat|repeats}", "{0} 处重复";
    WRONG_SUMS: "{0} wrong {0 sum|sums}", "{0} 个和不对";
    NOT_VALID_BECAUSE: "Not valid: {0}.", "不合法：{0}。";
    DIGITS_ONLY: "The board holds only digits.", "盘面只能显示范围之内的数字。";
    SELECT_NUMBER: "Select the number in the text", "在文本中选中该数";
    NOT_CHECKED: "This grid was not checked.", "此盘面未检查。";
    USE_JUDGE: "Check it with {0}", "改用 {0} 检查";
    SELECT_PROBLEM: "Go to that place in the text", "跳到文本中的该处";
    OUT_OF_RANGE: "row {0}, column {1} holds {2}, which is not from 1 to {4}", "第 {0} 行第 {1} 列是 {2}，不在 1 到 {4} 之间";
    SEVERAL_OUT_OF_RANGE: "row {0}, column {1} holds {2}; that and {3} more {3 number|numbers} are not from 1 to {4}",
        "第 {0} 行第 {1} 列是 {2}，它和另外 {3} 个数都不在 1 到 {4} 之间";
    STUCK: "This cannot be finished.", "此盘面无法填完。";
    STUCK_BECAUSE: "This cannot be finished: {0}.", "此盘面无法填完：{0}。";
    CLUES_NOT_KEPT: "Not an answer to its puzzle: {0} {0 clue is|clues are} changed or missing.",
        "不是此题的答案：有 {0} 个题面数字被改动或缺失。";
    HAS_NO_ANSWER: "The text has no answer to this puzzle.", "文本中没有这道题目的答案。";
    HAS_NO_PUZZLE: "Not checked as an answer: its puzzle is missing or unreadable.", "无法作为答案核对：它的题目缺失或无法读取。";
    SUPPLIED: "The page filled in {0} {0 cell|cells} to complete this grid.", "本页面代填了 {0} 个格子，盘面已填满。";
    SUPPLIED_HINT: "Its digits are the small grey ones. Undo takes them out again.", "灰色的小号数字是代填的，撤销即可去掉。";
    ALL_CHECKED: "All {0} were checked.", "{0}均已检查。";
    CLUES_KEPT: "It keeps {0 the|all} {0} {0 clue|clues} of its puzzle.", "{0} 个题面数字均未改动。";

    // Verdicts and their reasons, for a line or a table
    RIGHT: "right", "正确";
    WRONG: "wrong", "错误";
    UNSURE: "unsure", "存疑";
    UNFINISHED: "unfinished", "未完成";
    BUT: "but {0}", "但{0}";
    REASON_CONFLICT: "conflict: {0}", "有重复：{0}";
    REASON_CONFLICT_AS_READ: "conflict as read: {0}", "按识别结果有重复：{0}";
    REASON_CLUE: "changes a clue: {0} {1}, where the puzzle has {2}", "改动了题面：{0}{1}，而题面是 {2}";
    REASON_CLUES: "changes {3} clues: {0} {1}, where the puzzle has {2}", "改动了 {3} 个题面数字：{0}{1}，而题面是 {2}";
    HAS_DIGIT: "has {0}", "是 {0}";
    IS_EMPTY: "is empty", "是空的";
    REASON_NO_SOLUTION: "no solution", "无解";
    REASON_IMPASSE: "no solution: {0}", "无解：{0}";
    REASON_DOUBTS: "doubtful: {0}", "存疑：{0}";
    REASON_DOUBTFUL_CLUES: "doubtful in the puzzle: {0}", "题面存疑：{0}";
    READ_AS: "{0} (read as {1})", "{0}（识别为 {1}）";
    REASON_NO_PUZZLE: "has no readable puzzle to be checked against", "没有可供核对的题目";
    REASON_UNCHECKED: "has rules that were not checked: {0}", "有未检查的规则：{0}";
    REASON_UNFINISHED_RULES: "has unfinished rules: {0}", "规则尚未画完：{0}";
    REASON_EMPTY_CELL: "incomplete: {0} is empty", "未填完：{0}是空的";
    REASON_EMPTY_CELLS: "incomplete: {1} cells are empty, the first at {0}", "未填完：还有 {1} 个空格，第一个在{0}";
    REASON_SUPPLIED: "the page filled in {0} {0 cell|cells}", "本页面代填了 {0} 个格子";
    LONE_PUZZLE: "found a puzzle without an answer, expected grids in pairs", "这道题目没有答案，盘面应成对出现";
    LONE_ANSWER: "found an answer without a puzzle, expected grids in pairs", "这个答案没有题目，盘面应成对出现";
    NO_ANSWER_IN_ROW: "found a row without an answer, expected a grid as in the other rows",
        "这一行没有答案，应与其他各行一样有一个盘面";
    COUNTS_DIFFER: "found {0} {0 puzzle|puzzles} and {1} {1 answer|answers}, expected one puzzle, or one for each answer; after a missing or extra answer, the rest were checked against the wrong puzzles",
        "读到 {0} 道题目和 {1} 个答案，应只有一道题目，或每个答案各有一道；缺少或多出的答案之后，其余答案对应的题目有误";

    // An empty page
    EMPTY_BOARD: "Type, paste or photograph a grid.", "输入、粘贴或拍摄一个数独。";
    WAY_TYPE: "Type", "输入";
    HOW_TO_TYPE: "Each digit fills a cell and moves on. 0 or space leaves it empty.",
        "每按一个数字就填入一格并前进，空白的格子按 0 或空格键。";
    HOW_TO_TYPE_NUMBERS: "Type each number and a space, or its letter. A dot leaves a cell empty.",
        "每个数之后按空格键，或直接按对应的字母，空白的格子按“.”。";
    HOW_TO_TYPE_FIGURES: "Each figure or letter fills a cell and moves on. A dot leaves it empty.",
        "每按一个数字或字母就填入一格并前进，空白的格子按“.”。";
    START_TYPING: "Start typing", "开始输入";
    WAY_PASTE: "Paste or open", "粘贴或打开";
    HOW_TO_PASTE: "A grid, a contest input or a workbook. Drop many files at once.",
        "数独、竞赛输入或工作簿均可，也可一次拖入多个文件。";
    WAY_PHOTO: "Photograph", "拍照";
    HOW_TO_PHOTO: "Paper or a screenshot. The picture stays on your device.",
        "纸上的题目或截图均可，图片不会离开你的设备。";
    SEE_EXAMPLE: "See an example", "看一个示例";

    // Help, and the legend
    HELP: "Help", "帮助";
    HELP_STEPS: "Type a grid, paste or open any text that holds grids, or read a photo. Repeats show at once. Under the keypad, choose another size, diagonals, a jigsaw or a killer.\nTell the page which digits are printed in the puzzle. With those clues, it can name exactly the entries that are wrong.\nTo mark a class, put the puzzle on the board, and choose or paste the answers.\nFor a contest, paste the input. Paste what your program prints beside the judge's output to compare them.\nYour work is saved in this browser, and nothing is sent anywhere.",
        "输入数独，粘贴或打开含有数独的文本，或识别照片。重复的数字会立即标出。键盘下方可选择其他尺寸、对角线、锯齿或杀手数独。\n告诉本页面哪些数字是题目印好的。有了题面，就能准确指出填错的格子。\n要批改全班的答案，先把题目放到盘面上，再选择或粘贴答案。\n竞赛题请粘贴输入数据，再把程序的输出粘贴到评测输出旁边，即可对比。\n你的内容保存在此浏览器中，不会发送到任何地方。";
    MEANS_MISTAKE: "to change", "需要改";
    MEANS_CHOSEN: "outlined repeat", "突出显示的重复";
    MEANS_REPEATED: "repeated", "重复";
    MEANS_WITNESS: "rule out a solution", "共同导致无解";
    MEANS_STUCK: "nothing fits", "无法填入";
    MEANS_OFFENDING: "has a repeat", "含有重复";
    MEANS_WRONG_SUM: "wrong sum", "和不对";
    MEANS_DOUBTFUL: "may be misread", "可能识别有误";
    MEANS_CLUE: "clue", "题面";
    MEANS_ENTRY: "entry", "填入的";
    MEANS_SUPPLIED: "filled in for you", "代填的";

    // Solutions
    ONE_SOLUTION: "It can be finished in exactly one way.", "可以填完，且只有一个解。";
    MANY_SOLUTIONS: "It can be finished in several ways.", "可以填完，有多个解。";
    UNKNOWN_SOLUTIONS: "The search gave up before learning whether it can be finished.",
        "搜索已达步数上限，无法确定能否填完。";
    SEARCHING: "Checking whether it can be finished…", "正在检查能否填完…";
    DEAD_END: "It cannot be finished.", "无法填完。";
    DEAD_END_BECAUSE: "It cannot be finished: {0}.", "无法填完：{0}。";
    NO_DIGIT_FITS: "no digit fits row {0}, column {1}", "第 {0} 行第 {1} 列没有可填的数字";
    NO_PLACE_FOR: "no place for {0} in {1}", "{1}没有位置可填 {0}";
    WITNESS: "These {0} cells alone rule out a solution: {1}.", "仅这 {0} 格就已导致无解：{1}。";
    WITNESS_BECAUSE: "These {0} cells alone rule out a solution ({2}): {1}.",
        "仅这 {0} 格就已导致无解（{2}）：{1}。";
    UNSOLVABLE_RULES: "The rules allow no solution, whatever the cells hold.", "无论格子里填什么，这些规则都无解。";
    MISCOPIED_RULES: "Even an empty board has no solution, so a cage or a region was probably miscopied.",
        "即使盘面全空也无解，很可能有虚线框或区域抄错了。";
    WITNESS_NOT_MINIMAL: " The search ran out of steps, so fewer cells may do.",
        "搜索已达步数上限，所需的格子可能更少。";
    REVEAL: "Reveal this cell", "揭示此格";
    NOTHING_TO_REVEAL: "Choose an empty cell to reveal.", "请先选择一个要揭示的空格。";
    COMPLETE: "Complete the grid", "填完盘面";

    // Clues
    LOCK_CLUES: "Lock clues", "锁定题面";
    UNLOCK_CLUES: "Unlock clues", "解锁题面";
    MARK_CLUES: "Mark clues", "标记题面";
    ALL_PRINTED: "All digits printed?", "数字全是印好的？";
    SOME_PRINTED: "Only some?", "只有一部分是？";
    CLUES_LOCKED: "{0} {0 clue is|clues are} locked.", "已锁定 {0} 个题面数字。";
    OTHERS_PRINTED: "Not the right ones?", "与题目不符？";
    MARKING_HINT: "Tap each printed digit, or press Space on it.", "逐个点按印好的数字，或在其上按空格键。";
    CLUE_COUNT: "{0} {0 clue|clues}", "{0} 个题面数字";
    DONE: "Done", "完成";
    SUGGEST_LOCKING: "Lock the printed digits as clues before you add your own.",
        "请先把印好的数字锁定为题面，再填入你的数字。";
    SUGGEST_MARKING: "For a surer answer, mark the printed digits as clues.", "把印好的数字标记为题面，结果会更可靠。";
    LOOKS_PAIRED: "This looks like a puzzle with its answer.", "这看起来是一道题目及其答案。";
    TAKE_PAIRS: "Take as clues and answer", "作为题面和答案";
    CLUE_STAYS: "Row {0}, column {1} is a clue, so it stays as it is.", "第 {0} 行第 {1} 列是题面数字，未作改动。";
    CHANGE_CLUE: "Change it to {0}", "将它改为 {0}";
    EMPTY_CLUE: "Empty it", "将它清空";

    // Mistakes
    MISTAKES: "Mistakes", "需要改的格子";
    HIDDEN_MISTAKE: "Nothing repeats, yet a digit is wrong.", "没有重复，但有数字填错了。";
    SHOW_MISTAKES: "Show mistakes", "显示错误";
    HIDE_MISTAKES: "Hide mistakes", "隐藏错误";
    SEEKING_MISTAKES: "Looking for the cells to change…", "正在查找需要改的格子…";
    IS_WRONG: "this {0} is the one to change", "要改的就是这个 {0}";
    MAY_BE_WRONG: "this {0} may be the one to change", "要改的可能是这个 {0}";
    MAY_BE_MISREAD: "this {0} may be misread", "这个 {0} 可能识别错了";
    IS_SWAPPED: "this {0} is swapped with the {1} in row {2}, column {3}", "这个 {0} 与第 {2} 行第 {3} 列的 {1} 填反了";
    MAY_BE_SWAPPED: "this {0} may be swapped with the {1} in row {2}, column {3}",
        "这个 {0} 可能与第 {2} 行第 {3} 列的 {1} 填反了";
    IS_MISCOPIED: "this {0} is the clue to check", "请核对题面的这个 {0}";
    MAY_BE_MISCOPIED: "this {0} may be the clue to check", "题面的这个 {0} 可能抄错了";
    REPLACES_CLUE: "this {0} stands where the puzzle has {1}", "题面此处是 {1}，却填成了 {0}";
    NO_SOLUTION_FOUND: "The search ran out of steps before it found a solution to compare the grid with.",
        "搜索已达步数上限，未能找到可供对照的解。";
    MISTAKES_UNCHECKED: "The rules that were not checked may show others.", "按未检查的规则，可能还有别的错误。";
    SHOW_DIGIT: "Show digit", "看答案";
    CHANGE_TO: "Change to {0}", "改为 {0}";
    TRY_DIGIT: "Try {0}", "试填 {0}";
    SWAP_BACK: "Swap back", "换回来";
    ALL_ITEMS: "All {0}", "全部 {0} 项";
    MISCOPIED: "The clues have no solution, so the puzzle was probably miscopied.",
        "题面本身无解，题目很可能抄错了。";
    MISCOPIED_OR_OTHER_RULES: "The clues have no solution, so the puzzle was probably miscopied, or has other rules.",
        "题面本身无解，题目很可能抄错了，或者它的规则不是这些。";
    CLUE_MISCOPIED: "One clue was probably miscopied: your digits fit the puzzle with another digit there. If it is as printed, change {0}.",
        "有一个题面数字很可能抄错了：把它换成另一个数字，你填的就对得上。如果它与原题一致，则要改{0}。";
    OPEN_CLUES: "The clues have several solutions, so this is not certain: a printed digit may be missing from them.",
        "题面有多个解，因此无法确定：可能有印好的数字没有标为题面。";
    MISTAKES_TIED: "Another choice of cells would do as well.", "改动同样数量的其他格子也可以。";
    MISTAKES_MAY_BE_TIED: "The search ran out of steps, so other cells may do as well.",
        "搜索已达步数上限，改动其他格子或许也可以。";
    MISTAKES_UNPROVED: "The search ran out of steps, so fewer cells may do.",
        "搜索已达步数上限，需要改动的格子可能更少。";

    // The reader's problems
    PROBLEM_AT: "Line {0}, column {1}: {2}.", "文本第 {0} 行第 {1} 列：{2}。";
    NOTHING_TO_CHECK: "Nothing to check: {0}.", "没有可检查的内容：{0}。";
    NOT_A_CELL: "found \"{0}\", expected a digit from 1 to 9, or 0 or . for an empty cell",
        "读到“{0}”，应为 1 到 9 的数字，或表示空格的“0”“.”";
    PENCIL_MARKS: "found pencil marks (\"{0}\"), expected one digit in each cell",
        "读到候选数（“{0}”），每格应只有一个数字";
    ROW_LENGTH: "found a row of {0} {0 cell|cells}, expected 9", "这一行有 {0} 格，应为 9 格";
    BOX_LENGTH: "found a group of {0} {0 cell|cells}, expected 3", "这一组有 {0} 格，应为 3 格";
    RUN_LENGTH: "found a run of {0} cells, expected 81", "连续读到 {0} 格，应为 81 格";
    ENDLESS_RUN: "found a run of thousands of cells, expected 81", "连续读到数千格，应为 81 格";
    UNLIKE_ROW: "found \"{0}\", expected a row laid out like the others", "读到“{0}”，应为与其他各行格式相同的一行";
    DOUBLED_ROW: "found 10 rows, expected 9; this one repeats the row above", "读到 10 行，应为 9 行；这一行与上一行相同";
    CUT_SHORT: "found only \"{0}\", expected the rest of a grid", "只读到“{0}”，盘面的其余部分缺失";
    NOT_A_RECORD: "found \"{0}\", expected the row, column and digit of a cell not yet listed",
        "读到“{0}”，应为尚未列出的某一格的行号、列号和数字";
    OUT_OF_ORDER: "the labels here are not in reading order; put the rows and cells in order, or give each cell a row and a column",
        "这里的标号不是按阅读顺序排列的；请把各行各格排好顺序，或给每格标上行号和列号";
    UNCLEAR_LABEL: "found \"{0}\", which does not say which is the row and which the column; write each cell as in r1c5=7",
        "读到“{0}”，无法确定哪个是行、哪个是列；请按 r1c5=7 的格式书写";
    UNKNOWN_SIGNS: "found what looks like a grid (\"{0}\"), expected digits from 1 to 9 and one sign for every empty cell",
        "读到像是盘面的内容（“{0}”），应为 1 到 9 的数字，空格统一用一种符号表示";
    LOST_GAPS: "found rows that do not show where their empty cells are; write 0 or . for each",
        "这些行看不出空格的位置；请用“0”或“.”表示每个空格";
    BARE_THREES: "found digits in threes; write nine cells a line, or one cell a line under the heading row,column,digit",
        "这些数字三个一组；请每行写九格，或在标题 row,column,digit 之下每行写一格";
    NOT_UTF8: "found bytes that are not UTF-8 among the cells; save the file as UTF-8",
        "格子之间有不是 UTF-8 编码的字节；请把文件另存为 UTF-8";
    ROW_COUNT: "found a grid of {0} {0 row|rows} that ends on line {1}, expected 9 rows",
        "盘面有 {0} 行（止于文本第 {1} 行），应为 9 行";
    UNPARTED_ROWS: "found {0} rows on lines {1} to {2}, expected a multiple of 9; an empty line between the grids would show which is wrong",
        "文本第 {1} 至 {2} 行共有 {0} 行数字，应为 9 的倍数；在盘面之间加空行即可找出有误的盘面";
    UNCLEAR_ROWS: "the rows on lines {0} to {1} make grids in more than one way; a title above each grid would settle it",
        "文本第 {0} 至 {1} 行有不止一种分成盘面的方法；在每个盘面上方加一行标题即可确定";
    TWO_STARTS: "the grid may start on line {0} or on line {1}; delete the empty rows that are no part of it",
        "盘面可能从文本第 {0} 行或第 {1} 行开始；请删除不属于盘面的空行";
    UNCLEAR_COLUMNS: "found more than 9 columns, and cannot tell which are the grid's; delete the others",
        "读到的列多于 9 列，无法判断哪些属于盘面；请删除其余的列";
    HEADING_FOR_ROW: "found a heading and 8 rows, expected 9 rows; if this is a row, write its empty cells as . or delete the rule under it",
        "读到一个表头和 8 行，应为 9 行；如果这是盘面的一行，请用“.”表示其中的空格，或删除它下面的横线";
    HEADING_OR_ROW: "found 10 rows, expected 9; this one may be column numbers or a row, so delete it or the extra row",
        "读到 10 行，应为 9 行；这一行可能是列号，也可能是盘面的一行，请删除它或多余的那一行";
    NUMBERED_BOARD: "this may be an 8 x 8 with labels; delete them, or put a dot in the corner for a 9 x 9",
        "这可能是带行号和列号的 8 x 8 盘面；请删除行号和列号，如果这是 9 x 9 盘面，请在左上角写“.”";
    COUNT_DIFFERS: "found {1} {1 grid|grids}, expected {0} as this count says",
        "读到 {1} 个盘面，但这里声明的数量是 {0}";
    NOT_A_COUNT: "found \"{0}\", expected the number of grids", "读到“{0}”，应为盘面的数量";
    SCRAP: "skipped \"{0}\", which may be part of a grid", "跳过了“{0}”，它可能是盘面的一部分";
    EMPTY_HEADER: "read this empty header as row 1, since only 8 rows follow it; if it is no row, one is missing",
        "这个空表头下面只有 8 行，因此把它当作第 1 行；如果它不是盘面的一行，则盘面缺少一行";
    NO_GRID: "found no grid, expected nine rows of nine cells or 81 cells in a run",
        "没有找到盘面，应为九行九列，或连续的 81 格";
    PICTURE: "this is a picture, not text", "这是图片，不是文本";
    OFFICE_DOCUMENT: "this office document cannot be read; copy the cells and paste them, or save it as xlsx, ods or CSV",
        "无法读取这份办公文档；请复制其中的格子再粘贴，或另存为 xlsx、ods 或 CSV";
    LARGE_WORKBOOK: "this unpacks to more than {0} MB; save the sheets with the grids as CSV",
        "该文件解压后超过 {0} MB；请把含盘面的工作表另存为 CSV";
    RTF: "this is rich text (RTF); copy the grid and paste it, or save it as plain text",
        "这是富文本（RTF）；请复制盘面再粘贴，或另存为纯文本";
    PDF: "this is a PDF; copy the grid and paste it, or make pictures of its pages: take screenshots, export them as PNG from a PDF viewer, or run \"pdftoppm -png -r 150 FILE.pdf page\"",
        "这是 PDF；请复制盘面再粘贴，或把页面转为图片：截图、用 PDF 阅读器导出为 PNG，或运行“pdftoppm -png -r 150 FILE.pdf page”";
    ARCHIVE: "this is an archive, or a damaged workbook; unpack it, or save it again",
        "这是压缩包或已损坏的工作簿；请先解压，或重新保存";
    NOT_TEXT: "this file is not text; copy the cells and paste them, or save it as CSV or plain text in UTF-8",
        "该文件不是文本；请复制其中的格子再粘贴，或另存为 UTF-8 编码的 CSV 或纯文本";
    LINE_TOO_LONG: "found a line longer than the limit of {0} MB", "这一行超过了 {0} MB 的上限";

    // The board
    TITLE: "Sudoku check", "数独检查";
    BOARD: "Sudoku board", "数独盘面";
    CELL: "Row {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}";
    CELL_EMPTY: "empty", "空";
    CELL_REPEATED: "{0}, repeated in {1}", "{0}，在{1}重复";
    CELL_IN_WITNESS: "{0}, part of the dead end", "{0}，导致无解的格子之一";
    CELL_CLUE: "A clue", "题面数字";
    CELL_SUPPLIED: "Filled in by the page", "由本页面代填";
    CELL_MISTAKE: "One to change", "需要改动";
    VIOLATIONS: "Violations", "违规列表";
    ZOOM: "Zoom", "放大";
    KEYPAD: "Keypad", "数字键盘";
    SKIP: "Skip", "跳过";
    ERASE: "Erase", "擦除";
    UNDO: "Undo", "撤销";
    REDO: "Redo", "重做";
    CLEAR: "Clear", "清空";
    SHARE: "Share", "分享";
    COPY_AS: "Copy as", "复制为";
    ONE_LINE: "One line", "单行";

    // Keys
    KEYS: "Keys", "按键";
    KEY_LIST: "1–9\tFill the cell and move on\n0 . Space\tEmpty the cell and move on\n10–36 A–Z\tOn a large board. Space ends a number, and empties no cell\nBackspace\tEmpty the cell just typed, or this one, or the one before\nDelete\tEmpty the cell\n← ↑ → ↓\tMove on the board or in a list\nHome End\tStart or end of the row; with Ctrl, of the board\nShift+arrows\tDraw a region or a cage\nCtrl+Z Ctrl+Y\tUndo, redo\nCtrl+V\tReplace the input",
        "1–9\t填入数字并前进\n0 . 空格\t清空此格并前进\n10–36 A–Z\t用于大盘面；空格键只结束一个数，不清空格子\nBackspace\t清空刚输入的格子，否则清空此格或前一格\nDelete\t清空此格\n← ↑ → ↓\t在盘面或列表中移动\nHome End\t行首、行尾；加 Ctrl 为盘面首尾\nShift+方向键\t画区域或虚线框\nCtrl+Z Ctrl+Y\t撤销、重做\nCtrl+V\t替换输入";

    // The input
    INPUT: "Input", "输入";
    INPUT_HINT: "Paste a contest input, any Sudoku or a screenshot, or drop a file.",
        "粘贴竞赛输入、任意格式的数独或截图，也可拖入文件。";
    OPEN_FILE: "Open file", "打开文件";
    EXAMPLES: "Examples", "示例";
    SAMPLE: "{0} sample", "{0} 样例";
    TRICKY_TESTS: "{0} tricky tests", "{0} 易错数据";
    COUNTED: "Vijos", "Vijos";
    COCI_FRAME: "COCI", "COCI";
    PLAIN_ROWS: "Plain rows", "逐行数字";
    FRAMED: "Drawn frame", "带边框的盘面";
    CSV: "CSV", "CSV";
    SPREADSHEET: "Spreadsheet cells", "电子表格";
    TABLE: "Table", "表格";
    ARRAY: "Array", "数组";
    RECORDS: "Rows, columns and digits", "行号、列号和数字";
    RUN: "Cells in a run", "连续的格子";
    FOUND: "{0}, {1} {1 grid|grids}", "{0}，{1} 个盘面";
    SKIPPED: "{0} {0 line|lines} skipped as text.", "跳过了 {0} 行文字。";
    WINDOW: "The box shows the part of this long text around the chosen grid.",
        "文本较长，输入框只显示所选盘面附近的部分。";
    DOWNLOAD_TEXT: "Save the whole text", "保存完整文本";
    MORE_PROBLEMS: "{0} more unreadable {0 grid|grids}", "另有 {0} 个盘面无法读取";
    STANDS_ALONE: "The board stands alone, apart from this text.", "盘面已独立，不再与此文本同步。";
    READING: "Reading…", "正在读取…";
    WRITING: "Writing the output…", "正在生成输出…";
    CANCEL: "Cancel", "取消";

    // Pictures
    READ_A_PHOTO: "Read a photo", "识别照片";
    TAKE_A_PHOTO: "Take a photo", "拍照";
    NO_BOARD: "found no grid in this picture; it must show a whole one, with at least the lines around its boxes",
        "图片中没有找到盘面；图中须有完整的盘面，且至少能看到宫的边线";
    CUT_OFF: "the edge of this picture cuts its grid off; use one that shows all of the grid",
        "盘面被图片的边缘截断了；请使用包含完整盘面的图片";
    OTHER_SIZE: "the grid in this picture is not 4 x 4, 6 x 6 or 9 x 9; type it, or if it is a part of a larger one, crop to that part",
        "图片中的盘面不是 4 x 4、6 x 6 或 9 x 9；请手动输入，如果数独只是其中一部分，请裁剪出该部分";
    NO_DIGITS: "found a grid in this picture, but no digit in it", "图片中有盘面，但其中没有数字";
    NOT_DIGITS: "the grid in this picture holds letters or other signs, and only the digits 1 to 9 are read",
        "图片中的盘面填的是字母或其他符号，而只能识别数字 1 到 9";
    TOO_SMALL: "the grid in this picture is too small to read; use one in which it is larger",
        "图片中的盘面太小，无法识别；请使用盘面更大的图片";
    TOO_POOR: "too many cells of the grid in this picture are unclear or covered; use a sharper or larger picture",
        "图片中看不清或被遮住的格子太多；请使用更清晰或更大的图片";
    DAMAGED_PICTURE: "this {0} picture is damaged or cut short; copy or save it again",
        "这张 {0} 图片已损坏或不完整；请重新复制或保存";
    UNSUPPORTED_PICTURE: "this browser cannot open that {0} picture; save it again as JPEG or PNG",
        "浏览器无法打开这张 {0} 图片；请另存为 JPEG 或 PNG";
    NO_WORKBOOK_READER: "the workbook reader did not load; connect to the internet, or reload the page",
        "工作簿读取程序加载失败；请联网，或刷新页面";
    NO_PICTURE_READER: "the picture reader did not load; connect to the internet, or reload the page",
        "图片识别程序加载失败；请联网，或刷新页面";
    STRAIGHTENED: "The grid in your picture, straightened", "图片中的盘面（已摆正）";
    ON_THE_BOARD: "On the board", "叠在盘面上";
    SET_CORNERS: "Set corners", "指定四角";
    CORNERS_HINT: "Drag the four rings near the corners of the grid.", "请把四个圆圈拖到盘面的四个角附近。";
    CORNER: "Corner {0}: move it with the arrow keys", "第 {0} 个角：可用方向键移动";
    READ: "Read", "识别";
    CORNERS_OR_TYPE: "Show where the grid is, or type it on the board.",
        "请指出盘面的位置，或直接在盘面上输入。";
    PICTURE_NOT_SAVED: "Pictures are not saved. This is what was read in it.",
        "图片不会保存，这里是它的识别结果。";
    DOUBTFUL_CELLS: "Doubtful cells", "存疑的格子";
    DOUBT: "Row {0}, column {1}: is it {2}?", "第 {0} 行第 {1} 列：是 {2} 吗？";
    CELL_DOUBTFUL: "Doubtful", "存疑";
    CONFIRM: "Confirm {0}", "确认为 {0}";
    CHECK_DOUBTS: "Check {0 this cell|these cells} first: the verdict rests on {0} doubtful {0 cell|cells}.",
        "请先核对 {0} 个存疑的格子：结论取决于这些格子。";
    DESPITE_DOUBTS: "{0} The {1} doubtful {1 cell does|cells do} not change that.", "{0}{1} 个存疑的格子不影响此结论。";
    AS_READ: "As read: {0}", "按识别结果：{0}";
    DEAD_END_AS_READ: "As read, it cannot be finished.", "按识别结果，盘面无法填完。";

    // Batches and judges
    GRID_NUMBER: "Go to grid", "跳到盘面";
    OF_GRIDS: "of {0}", "共 {0} 个";
    GRID_VERDICT: "Grid {0}: {1}", "盘面 {0}：{1}";
    ABOUT: "{0} · {1}", "{0} · {1}";
    NTH_GRID: "Grid {0}", "盘面 {0}";
    THE_PUZZLE: "Puzzle", "题目";
    NTH_PUZZLE: "Puzzle {0}", "题目 {0}";
    FILE_NOT_READ: "Not read: {0}.", "未读取：{0}。";
    PREVIOUS_GRID: "Previous grid", "上一个盘面";
    NEXT_GRID: "Next grid", "下一个盘面";
    NEXT_REJECTED: "Next rejected", "下一个未通过";
    A_PUZZLE: "puzzle", "题目";
    UNANSWERED: "without an answer", "缺少答案";
    COUNTING_SOLUTIONS: "Counting solutions…", "正在统计解的个数…";
    WITH_NO_SOLUTION: "{0} with no solution", "{0} 个无解";
    WITH_MANY_SOLUTIONS: "{0} with many solutions", "{0} 个多解";
    WITH_UNKNOWN_SOLUTIONS: "{0} too hard to tell", "{0} 个未能确定";
    WITH_ONE_SOLUTION: "{0} with one solution", "{0} 个有唯一解";
    CHECKING: "Checking…", "正在检查…";
    TOTALS: "Totals", "统计";
    ALL_ROWS: "All", "全部";
    TOTAL: "{0} {1}", "{0} 个{1}";
    JUDGES_TOTAL: "{0} {1}", "{0} 个 {1}";
    SO_MANY_ACCEPTED: "{0} accepted ({1})", "{0} 个通过（{1}）";
    SO_MANY_REJECTED: "{0} rejected ({1})", "{0} 个未通过（{1}）";
    NOT_READABLE: "unreadable", "无法读取";
    RESULTS: "Results", "结果";
    NAME_COLUMN: "Name", "名称";
    VERDICT_COLUMN: "Verdict", "结论";
    REASON_COLUMN: "Reason", "原因";
    ON_LINE: "on line {0}", "文本第 {0} 行";
    HAS_ONE_SOLUTION: "has one solution", "有唯一解";
    HAS_MANY_SOLUTIONS: "has many solutions", "有多个解";
    SAVE_CSV: "Save as CSV", "保存为 CSV";
    CHECK_ANSWERS: "Check answers", "核对答案";
    PASTE_ANSWERS: "Paste answers", "粘贴答案";
    PASTE_HERE: "Paste here", "粘贴到这里";
    LOOKS_LIKE_ANSWERS: "These are grids, not a judge's output.", "这些是盘面，不是评测输出。";
    CHECK_AS_ANSWERS: "Check them as answers", "作为答案核对";
    COUNTS_CAUTION: "There are {0} puzzles and {1} {1 answer|answers}. They are paired in order, so after a missing or extra answer, the verdicts are about the wrong puzzles.",
        "有 {0} 道题目和 {1} 个答案。它们按顺序配对，因此在缺少或多出的答案之后，结论对应的题目有误。";
    ONE_GRID_A_RUN: "A program reads one grid a run.", "程序每次只读一个盘面。";
    COPY_GRID: "Copy grid {0} alone", "单独复制盘面 {0}";
    COPY_ANSWER: "Copy its answer, {0}", "复制其答案 {0}";
    STRESS_HINT: "The command runs your program on thousands of tricky grids, and shrinks the input that fails:",
        "命令行工具可用数千个易错盘面对拍你的程序，并把出错的输入缩到最小：";
    CONTEST_TOOLS: "Contest tools", "竞赛工具";
    JUDGE: "Judge", "评测方式";
    AUTOMATIC: "Automatic: {0}", "自动：{0}";
    PLAIN_JUDGE: "Plain", "通用";
    ACCEPTS_SOLVED: "{0} only if full, with no repeats.", "填满且无重复才是 {0}。";
    ACCEPTS_INCOMPLETE: "{0} if no repeats, even unfinished.", "无重复即为 {0}，不必填满。";
    ACCEPTS_PLAIN: "Gives the state and the reasons.", "给出状态和原因。";
    JUDGE_OUTPUT: "Judge output", "评测输出";
    OUTPUT_WINDOW: "Grids {0} to {1}", "盘面 {0} 至 {1}";
    COPY: "Copy", "复制";
    DOWNLOAD: "Download", "下载";

    // Comparing
    YOUR_OUTPUT: "Your output", "你的输出";
    YOUR_OUTPUT_HINT: "Paste your program's output to compare.", "粘贴你的程序输出以对比。";
    LONG_OUTPUT: "Too long to show. Paste again to replace it.", "内容过长，不予显示。再次粘贴即可替换。";
    REMOVE_OUTPUT: "Remove this output", "移除此输出";
    COMPARING: "Comparing…", "正在对比…";
    AGREEMENT: "{0} of {1} {1 answer agrees|answers agree}.", "{1} 个答案中有 {0} 个一致。";
    MISSING_LINES: "{0} {0 line is|lines are} missing.", "缺少 {0} 行。";
    EXTRA_LINES: "{0} extra {0 line follows|lines follow} the last answer.", "最后一个答案之后多出 {0} 行。";
    DIFFERS: "Grid {0}: the answer is \"{1}\", yours is \"{2}\".", "盘面 {0}：正确答案是“{1}”，你的是“{2}”。";
    DIFFERS_IN_CASE: "Grid {0}: \"{2}\" differs from \"{1}\" only in letter case.",
        "盘面 {0}：“{2}”与“{1}”只有大小写不同。";
    ANSWER_MISSING: "Grid {0}: the answer is \"{1}\", yours is missing.", "盘面 {0}：正确答案是“{1}”，你的输出缺少这一行。";
    GRID_DIFFERS: "{0}, yours differs", "{0}，你的输出不同";
    NEXT_DIFFERENCE: "Next difference", "下一处不同";
    COPY_CASE: "Copy as a test", "复制为测试数据";
    COPY_WITH_EARLIER: "Copy with the grids before it", "连同之前的盘面一起复制";
    SIDE_BY_SIDE: "Answers side by side", "答案对照";
    GRID_COLUMN: "Grid", "盘面";
    EXPECTED_COLUMN: "Expected", "正确答案";
    YOURS_COLUMN: "Yours", "你的答案";
    DIFFERENT: "differs from", "不同于";
    NO_ANSWER: "nothing", "无";

    // Notices
    DISMISS: "Dismiss", "关闭";
    COPIED: "Copied.", "已复制。";
    LINK_COPIED: "Copied a link to this grid.", "已复制此盘面的链接。";
    COPY_BY_HAND: "The browser would not copy. Copy this text yourself:", "浏览器不允许复制，请手动复制以下文本：";
    COPY_FAILED: "The browser would not copy this much. Download it instead.", "浏览器无法复制这么多内容，请改用下载。";
    LINK_DAMAGED: "This link is damaged: it does not hold a whole board. Your work is as it was.",
        "链接已损坏：其中没有完整的盘面。你的内容未改动。";
    LINK_NEWER: "This link needs a newer version of this page. Your work is as it was.",
        "此链接需要更新版本的页面。你的内容未改动。";
    TOO_LARGE: "it is over the page's limit of {0} MB, which the command does not have",
        "内容超过了页面 {0} MB 的上限，命令行工具没有此限制";
    REFUSED: "{0} Your work is as it was.", "{0}你的内容未改动。";
    UNREADABLE_FILE: "the browser could not read the file", "浏览器无法读取该文件";
    EMPTY_INPUT: "it is empty", "内容为空";
    NOT_READ: "Nothing was read: {0}. Your work is as it was.", "未读取：{0}。你的内容未改动。";
    NO_FILE_READ: "None of the {0} files was read. {1}: {2}. Your work is as it was.",
        "{0} 个文件均未读取。{1}：{2}。你的内容未改动。";
    TEXT_MISSING: "The browser did not give back the large text of a saved piece. The piece stays in the list.",
        "浏览器未能取回某项已保存内容的大文本，该项仍留在列表中。";
    NO_GRID_TO_SHARE: "Nothing was copied: the chosen grid is unreadable, and the dimmed board is another one.",
        "未复制：所选盘面无法读取，变暗的盘面不是它。";
    KEY_TOO_MANY: "One key too many: the board ends here. Look for a cell that was typed twice.",
        "多按了一个键：盘面已到末尾。请检查是否有格子输入了两次。";
    NO_SUCH_DIGIT: "Nothing was typed: the digits of this board are {0}.", "未输入：此盘面的数字是 {0}。";
    TYPED_ANEW: "This looks like another grid, so it has a new board. The last one is kept.",
        "这看起来是另一个盘面，已为它新建盘面。上一个盘面已保留。";
    SAVED_APART: "Another tab changed or deleted this work. This version is saved on its own.",
        "另一个标签页修改或删除了此内容，当前版本已单独保存。";
    SET_ASIDE: "Some saved work is damaged or from a newer version. It is set aside, untouched.",
        "部分已保存的内容已损坏或来自更新的版本，已原样保留。";

    // Saved work
    EARLIER_WORK: "Earlier work", "之前的内容";
    FILLED_CELLS: "{0} filled {0 cell|cells}", "已填 {0} 格";
    FILE_COUNT: "{1} files", "{1} 个文件";
    ANSWER_COUNT: "{0} {0 answer|answers}", "{0} 个答案";
    LARGE_PIECE: "A large piece, of about {0} MB", "较大的内容，约 {0} MB";
    WITH_OUTPUT: "Output: {0}", "输出：{0}";
    PIECE_UNSAVED: "Not saved", "未保存";
    PIECE_WITHOUT_TEXT: "Saved without its text", "未保存其文本";
    PIECE_WITHOUT_OUTPUT: "Saved without its output", "未保存其输出";
    DELETE: "Delete", "删除";
    DELETED: "{0} {0 piece|pieces} deleted.", "已删除 {0} 项。";
    RESTORE: "Restore", "恢复";
    MAKE_ROOM: "Choose what to delete", "选择要删除的内容";
    STORAGE_BLOCKED: "Not saving: this browser's storage is blocked.", "未保存：浏览器存储被禁用。";
    STORAGE_FULL: "Not saving: this browser's storage is full.", "未保存：浏览器存储已满。";
    TEXT_TOO_LARGE: "Not saving the text: the browser has no room for it.", "未保存文本：浏览器存不下。";
    OUTPUT_TOO_LARGE: "Not saving your output: the browser has no room for it.",
        "未保存你的输出：浏览器存不下。";
    TEXT_LOST: "Not saved: the text was too large. Only its board came back.", "未保存：文本过大，只恢复了盘面。";
    OUTPUT_LOST: "Not saved: your output was too large to keep.", "未保存：你的输出过大。";
    CHANGE_LOST: "Not saved: your last change did not reach the storage.", "未保存：最后的修改未能写入存储。";

    // What rules are
    SIZED: "{0} x {0} ", "{0} x {0} ";
    KILLER: "killer ", "杀手";
    JIGSAW: "jigsaw ", "锯齿";
    SUDOKU: "{0}Sudoku", "{0}数独";
    SUDOKU_WITH: "{0} with {1}", "{0}（{1}）";
    SHAPED_BOXES: "{0} x {1} boxes", "{0} x {1} 的宫";
    BOTH_DIAGONALS: "diagonals", "对角线";
    ONE_DIAGONAL: "one diagonal", "一条对角线";
    WITH_WINDOWS: "windows", "窗口";
    WITH_UNCHECKED: "{0}. Not checked: {1}", "{0}。未检查：{1}";
    CAGE_WITH_SUM: "cage at {0}, of {1} {1 cell|cells} with the sum {2}", "{0}起的虚线框，共 {1} 格，和为 {2}";
    CAGE_WITHOUT_SUM: "cage at {0}, of {1} {1 cell|cells} without a sum", "{0}起的虚线框，共 {1} 格，没有和";
    REGION_SO_FAR: "a region of {0} {0 cell|cells}", "有 {0} 格的区域";
    NO_REGION_YET: "in no region", "不属于任何区域";

    // Choosing and drawing rules
    RULES: "Rules", "规则";
    SIZE: "Size", "尺寸";
    BOX_SHAPE: "Boxes", "宫";
    SQUARE: "{0} x {0}", "{0} x {0}";
    BOX_SIDES: "{0} x {1}", "{0} x {1}";
    JIGSAW_REGIONS: "Jigsaw", "锯齿区域";
    ALPHABET: "Digits", "数字";
    HAS_DIAGONALS: "Diagonals", "对角线";
    HAS_WINDOWS: "Windows", "窗口";
    DRAW_REGIONS: "Draw regions", "画区域";
    DRAW_CAGES: "Draw cages", "画虚线框";
    REMOVE_CAGES: "Remove cages", "去掉虚线框";
    FINISH_CAGES: "No more cages", "虚线框已画完";
    ASK_DIAGONALS: "The picture may mark the diagonals. Do they count?", "图片中似乎标出了对角线，要检查吗？";
    CHECK_DIAGONALS: "Check the diagonals", "检查对角线";
    NO_DIAGONALS: "No diagonals", "没有对角线";
    ASK_WINDOWS: "The picture may mark four windows. Do they count?", "图片中似乎标出了四个窗口，要检查吗？";
    CHECK_WINDOWS: "Check the windows", "检查窗口";
    NO_WINDOWS_MEANT: "No windows", "没有窗口";
    ASK_JIGSAW: "The picture does not show its boxes or regions clearly.", "图片中的宫或区域看不清楚。";
    USUAL_BOXES: "It has the usual boxes", "是普通的宫";
    ASK_KILLER: "This looks like a killer, and cages are not read in pictures.",
        "这似乎是杀手数独，但图片中的虚线框无法识别。";
    NO_CAGES: "No cages", "没有虚线框";
    VARIANT_DIAGONAL: "diagonal", "对角线";
    VARIANT_WINDOWS: "windows", "窗口";
    VARIANT_JIGSAW: "jigsaw", "锯齿区域";
    VARIANT_KILLER: "killer", "杀手虚线框";
    TURN_BOXES: "Turn the boxes", "转换宫的方向";
    TURNED_BOXES: "Nothing repeats if the boxes are {0} high and {1} wide.", "如果每宫是 {0} 行 {1} 列，就没有重复。";
    HOW_TO_DRAW_REGIONS: "Drag over the cells of each region.", "依次划过每个区域的格子。";
    HOW_TO_DRAW_CAGES: "Drag over the cells of a cage, and type its sum.", "划过一个虚线框的格子，再输入它的和。";
    HOW_TO_DRAW_WITH_KEYS: "Shift and the arrows draw too, and Enter goes to the next free cell.",
        "也可按住 Shift 用方向键来画，按 Enter 跳到下一个未画的格子。";
    SUM_KEYPAD: "Keypad for the sum", "和的数字键盘";
    WRONG_TOTAL: "The cages add up to {0}, but the digits of a full board to {1}: a sum is miscopied.",
        "各虚线框之和共为 {0}，而填满的盘面应为 {1}：有一个和抄错了。";
    SENTENCE: "{0}.", "{0}。";

    // What rules lack
    ODD_REGION: "the region at {0} has {1} {1 cell|cells}, not {2}", "{0}所在的区域有 {1} 格，应为 {2} 格";
    IN_NO_REGION: "{0} {0 cell is|cells are} in no region", "还有 {0} 格不属于任何区域";
    LARGE_CAGE: "the cage at {0} has {1} cells, more than {2}", "{0}所在的虚线框有 {1} 格，超过了 {2} 格";
    ODD_SUM: "the cage at {0} needs a sum from {2} to {3}, not {1}", "{0}所在的虚线框之和应为 {2} 到 {3}，不可能是 {1}";
    HAS_NO_SUM: "the cage at {0} has no sum", "{0}所在的虚线框还没有和";
    IN_NO_CAGE: "{0} {0 cell is|cells are} in no cage", "还有 {0} 格不属于任何虚线框";

    // Other sizes and rules
    WITH_RULES: "A puzzle with its rules", "带规则的题目";
    NOT_A_DIGIT: "found \"{0}\", expected one of {1} to {2}, or . for an empty cell", "读到“{0}”，应为 {1} 到 {2}，或表示空格的“.”";
    BOARD_ROW: "found a row of {0} {0 cell|cells}, expected {1} as in the other rows", "这一行有 {0} 格，应与其他各行一样有 {1} 格";
    BOARD_ROWS: "found {0} rows of {1} cells, expected {1} rows for each board", "读到 {0} 行，每行 {1} 格；每个盘面应有 {1} 行";
    BOARD_RUN: "found a run of {0} cells, expected {1} for a {2} x {2} board", "读到连续的 {0} 格，{2} x {2} 的盘面应有 {1} 格";
    UNCLEAR_ZERO: "the spelling is ambiguous: this 0 may be a digit or an empty cell, since the board also has {0}; write every empty cell as . and leave out either 0 or {0}",
        "写法有歧义：盘面里还有 {0}，这个 0 可能是数字，也可能是空格；请把空格都写成“.”，且 0 和 {0} 只用其一";
    ZEROS_TAKEN_AS_EMPTY: "the spelling is ambiguous: the board has no {0}, so 0 may be a digit; it was read as an empty cell",
        "写法有歧义：盘面里没有 {0}，0 可能是数字；已按空格读取";
    COUNTED_FROM_ONE: "the spelling is ambiguous: the board has neither 0 nor {0}; it was read as 1 to {0}",
        "写法有歧义：盘面里既没有 0 也没有 {0}；已按 1 到 {0} 读取";
    MATRIX: "skipped {0} x {0} numbers that look too little like a Sudoku; if they are one, check them on their own",
        "已跳过 {0} x {0} 个不像数独的数；如果它是数独，请单独检查";
    OTHER_BOARD: "found a {0} x {0} board, expected 9 x 9; only the judges plain and kickstart take other sizes",
        "读到 {0} x {0} 的盘面，应为 9 x 9；只有 plain 和 kickstart 评测器接受其他尺寸";
    OTHER_RULES: "found a puzzle with rules of its own, expected a classic grid; only the judge plain takes other rules",
        "读到带有其他规则的题目，应为标准数独；只有 plain 评测器接受其他规则";
    OWN_LINK: "found a shared link with rules of its own, which is not read as text; open it, whole, in a browser",
        "这是带有规则的分享链接，无法作为文本读取；请在浏览器中打开完整的链接";
    SIZES_DIFFER: "found a {0} x {0} answer, expected {1} x {1} as its puzzle is", "答案是 {0} x {0}，应与题目一样是 {1} x {1}";
    DAMAGED_SOLO: "found a Solo game ID that is cut short or damaged, expected clues, and any regions and cages, for every cell of its size",
        "这个 Solo 游戏 ID 不完整或已损坏，题面、区域和虚线框应覆盖盘面的每一格";
    DAMAGED_SUMOCUE: "found a SumoCue puzzle that is cut short or damaged, expected 81 cells, and one sum for each cage",
        "这道 SumoCue 题目不完整或已损坏，应有 81 格，且每个虚线框只有一个和";
    DAMAGED_FPUZZLES: "found an f-puzzles link or puzzle that is cut short or damaged, expected a whole grid, and rules within it",
        "这个 f-puzzles 链接或题目不完整或已损坏，应有完整的盘面，且规则都在盘面之内";
    ONLY_NAMED: "found a link or seed that only names a puzzle, and does not hold it; nothing is fetched, so open it there and copy the puzzle itself, or its full link or game ID",
        "这个链接或种子只给出题目的名字，并不包含题目；本工具不会联网获取，请打开它，复制题目本身或它的完整链接、游戏 ID";
    OTHER_LINK: "found a link in a form that is not read, expected an f-puzzles link or SudokuPad's fpuz link",
        "无法读取这种链接，应为 f-puzzles 链接或 SudokuPad 的 fpuz 链接";
    LINK_TOO_LARGE: "found a link that unpacks to more than the limit of {0} MB", "这个链接解压后超过 {0} MB 的上限";
    UNKNOWN_SIZE: "found a {0} x {0} board, expected a size from {1} to {2}", "读到 {0} x {0} 的盘面，尺寸应为 {1} 到 {2}";
    NO_BOXES: "found a {0} x {0} board, which no boxes fit, expected a jigsaw's regions for it", "{0} x {0} 的盘面无法分宫，需要给出锯齿数独的区域";
    BOXES_DO_NOT_FIT: "found boxes of {0} x {1} cells, which do not fit a {2} x {2} board", "{0} x {1} 的宫不适用于 {2} x {2} 的盘面";
    MAP_DOES_NOT_FIT: "found a {1} x {1} board, expected {0} x {0} as the map of its regions is", "读到 {1} x {1} 的盘面，应与区域图一样是 {0} x {0}";
    REGION_SIZE: "found a region of {0} {0 cell|cells} at {1}, expected {2}", "{1}所在的区域有 {0} 格，应为 {2} 格";
    NO_WINDOWS: "found a {0} x {0} board, expected a square size such as 9 or 16 for windows", "{0} x {0} 的盘面没有窗口，尺寸应为 9、16 这样的平方数";
    CAGES_OVERLAP: "found cages that overlap at {0}, expected at most one for each cell", "虚线框在{0}重叠，每格至多属于一个虚线框";
    CAGE_SIZE: "found a cage of {0} cells at {1}, expected at most {2}", "{1}所在的虚线框有 {0} 格，至多应为 {2} 格";
    CAGE_SUM: "found the sum {2} for the cage of {0} {0 cell|cells} at {1}, which no digits reach, expected {3} to {4}",
        "{1}所在的虚线框有 {0} 格，凑不出和 {2}，应为 {3} 到 {4}";
}
