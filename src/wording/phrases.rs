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
    // In Chinese, "3 行" alone would read as row 3.
    ROWS: "{0} {0 row|rows}", "{0} 个横行";
    COLUMNS: "{0} {0 column|columns}", "{0} 个竖列";
    BOXES: "{0} {0 box|boxes}", "{0} 个宫";
    PLACE: "row {0}, column {1}", "第 {0} 行第 {1} 列";
    CELL_IN_LIST: "row {0} column {1}", "第 {0} 行第 {1} 列";

    CELLS_OF_ROW: "row {0}, {2 column|columns} {1}", "第 {0} 行第 {1} 列";
    SEMICOLON: "; ", "；";

    // Verdicts
    TWO_TO_NINE: "two three four five six seven eight nine", "两 三 四 五 六 七 八 九";
    ROW_VIOLATION: "Row {0} has {1} {2}s{3}columns {4}", "第 {0} 行有{1}个 {2}{3}第 {4} 列";
    COLUMN_VIOLATION: "Column {0} has {1} {2}s{3}rows {4}", "第 {0} 列有{1}个 {2}{3}第 {4} 行";
    BOX_VIOLATION: "Box {0} has {1} {2}s{3}{4}", "第 {0} 宫有{1}个 {2}{3}{4}";
    AND_NO: " and no {0}: see ", "，却没有 {0}：见";
    SOLVED: "Solved: every row, column and box has 1 to 9.", "已完成：每行、每列、每宫都有 1 到 9。";
    INCOMPLETE: "No repeats so far, with {0} {0 cell|cells} still empty.", "目前没有重复，还有 {0} 个空格。";
    NO_MISTAKES_YET: "No mistakes so far, with {0} {0 cell|cells} still empty.", "目前没有错误，还有 {0} 个空格。";
    CONFLICT: "Not valid: {0} {0 repeat|repeats}, in {1}.", "不合法：共有 {0} 处重复（{1}）。";
    NOT_VALID_BECAUSE: "Not valid: {0}.", "不合法：{0}。";
    DIGITS_ONLY: "The board holds only digits.", "盘面只能显示 1 到 9。";
    SELECT_NUMBER: "Select the number in the text", "在文本中选中该数";
    OUT_OF_RANGE: "row {0}, column {1} holds {2}, which is not from 1 to 9", "第 {0} 行第 {1} 列是 {2}，不在 1 到 9 之间";
    SEVERAL_OUT_OF_RANGE: "row {0}, column {1} holds {2}; that and {3} more {3 number|numbers} are not from 1 to 9",
        "第 {0} 行第 {1} 列是 {2}，它和另外 {3} 个数都不在 1 到 9 之间";
    STUCK: "This cannot be finished.", "此盘面无法填完。";
    STUCK_BECAUSE: "This cannot be finished: {0}.", "此盘面无法填完：{0}。";
    CLUES_NOT_KEPT: "Not an answer to its puzzle: {0} {0 clue is|clues are} changed or missing.",
        "不是此题的答案：有 {0} 个题面数字被改动或缺失。";
    HAS_NO_ANSWER: "The text has no answer to this puzzle.", "文本中没有这道题目的答案。";
    HAS_NO_PUZZLE: "Not checked as an answer: its puzzle is missing or unreadable.", "无法作为答案核对：它的题目缺失或无法读取。";
    SUPPLIED: "The page filled in {0} {0 cell|cells} to complete this grid.", "本页面代填了 {0} 个格子，盘面已填满。";
    SUPPLIED_HINT: "Its digits are the small grey ones. Undo takes them out again.", "灰色的小号数字是代填的，撤销即可去掉。";
    ALL_CHECKED: "All 9 rows, 9 columns and 9 boxes were checked.", "9 个横行、9 个竖列和 9 个宫均已检查。";
    CLUES_KEPT: "It keeps {0 the|all} {0} {0 clue|clues} of its puzzle.", "{0} 个题面数字均未改动。";

    // Verdicts and their reasons, for a line or a table
    RIGHT: "right", "正确";
    WRONG: "wrong", "错误";
    UNSURE: "unsure", "存疑";
    UNFINISHED: "unfinished", "未完成";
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
    EMPTY_BOARD: "Type a grid on the board, or paste one.", "在盘面上输入数独，或直接粘贴。";
    FIRST_STEPS: "Type the printed digits, with 0 or space for an empty cell.\nLock them as clues.\nType your own digits, and see which cell to change.",
        "输入题目印好的数字，空白的格子按 0 或空格键。\n将它们锁定为题面。\n输入你填的数字，即可看到该改哪一格。";
    SEE_EXAMPLE: "See an example", "看一个示例";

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
    WITNESS_NOT_MINIMAL: " The search ran out of steps, so fewer cells may do.",
        "搜索已达步数上限，所需的格子可能更少。";
    REVEAL: "Reveal this cell", "揭示此格";
    NOTHING_TO_REVEAL: "Choose an empty cell to reveal.", "请先选择一个要揭示的空格。";
    COMPLETE: "Complete the grid", "填完盘面";

    // Clues
    LOCK_CLUES: "Lock clues", "锁定题面";
    UNLOCK_CLUES: "Unlock clues", "解锁题面";
    MARK_CLUES: "Mark clues", "标记题面";
    MARKING_HINT: "Tap each printed digit, or press Space on it.", "逐个点按印好的数字，或在其上按空格键。";
    CLUE_COUNT: "{0} {0 clue|clues}", "{0} 个题面数字";
    DONE: "Done", "完成";
    SUGGEST_LOCKING: "If these are the printed digits, lock them as clues before you add your own.",
        "如果这些是题目印好的数字，请先将它们锁定为题面，再填入你的数字。";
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
    SHOW_DIGIT: "Show digit", "看答案";
    CHANGE_TO: "Change to {0}", "改为 {0}";
    TRY_DIGIT: "Try {0}", "试填 {0}";
    SWAP_BACK: "Swap back", "换回来";
    ALL_ITEMS: "All {0}", "全部 {0} 项";
    MISCOPIED: "The clues have no solution, so the puzzle was probably miscopied.",
        "题面本身无解，题目很可能抄错了。";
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
    NOT_A_TRIPLE: "found \"{0}\", expected the row, column and digit of a cell not yet listed",
        "读到“{0}”，应为尚未列出的某一格的行号、列号和数字";
    OUT_OF_ORDER: "found two cells of one column in a row, expected the cells row by row",
        "连续两格属于同一列，各格应逐行排列";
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
    BOARD_SIZE: "found a {0} x {0} board, expected 9 x 9", "读到 {0} x {0} 的盘面，应为 9 x 9";
    COUNT_DIFFERS: "found {1} {1 grid|grids}, expected {0} as this count says",
        "读到 {1} 个盘面，但这里声明的数量是 {0}";
    NOT_A_COUNT: "found \"{0}\", expected the number of grids", "读到“{0}”，应为盘面的数量";
    SCRAP: "skipped \"{0}\", which may be part of a grid", "跳过了“{0}”，它可能是盘面的一部分";
    EMPTY_HEADER: "read this empty header as row 1, since only 8 rows follow it; if it is no row, one is missing",
        "这个空表头下面只有 8 行，因此把它当作第 1 行；如果它不是盘面的一行，则盘面缺少一行";
    NO_GRID: "found no grid, expected nine rows of nine cells or 81 cells in a run",
        "没有找到盘面，应为九行九列，或连续的 81 格";
    PICTURE: "this is a picture, not text", "这是图片，不是文本";
    WORKBOOK: "this is a workbook or an office document, not text; copy the cells and paste them, or save it as CSV",
        "这是工作簿或办公文档，不是文本；请复制其中的格子再粘贴，或另存为 CSV";
    PDF: "this is a PDF, not text; copy the grid and paste it, or type its digits",
        "这是 PDF，不是文本；请复制盘面再粘贴，或输入其中的数字";
    ARCHIVE: "this is an archive or a workbook, not text; unpack it, or save it as CSV",
        "这是压缩包或工作簿，不是文本；请先解压，或另存为 CSV";
    NOT_TEXT: "this file is not text; copy the cells and paste them, or save it as CSV or plain text",
        "该文件不是文本；请复制其中的格子再粘贴，或另存为 CSV 或纯文本";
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
    KEY_LIST: "1–9\tFill the cell and move on\n0 . Space\tEmpty the cell and move on\nBackspace\tEmpty the cell just typed, or this one, or the one before\nDelete\tEmpty the cell\n← ↑ → ↓\tMove on the board or in a list\nHome End\tStart or end of the row; with Ctrl, of the board\nCtrl+Z Ctrl+Y\tUndo, redo\nCtrl+V\tReplace the input",
        "1–9\t填入数字并前进\n0 . 空格\t清空此格并前进\nBackspace\t清空刚输入的格子，否则清空此格或前一格\nDelete\t清空此格\n← ↑ → ↓\t在盘面或列表中移动\nHome End\t行首、行尾；加 Ctrl 为盘面首尾\nCtrl+Z Ctrl+Y\t撤销、重做\nCtrl+V\t替换输入";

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
    NINE_ROWS: "Nine rows", "九行数字";
    FRAMED: "Drawn frame", "带边框的盘面";
    CSV: "CSV", "CSV";
    SPREADSHEET: "Spreadsheet cells", "电子表格";
    TABLE: "Table", "表格";
    ARRAY: "Array", "数组";
    TRIPLES: "Rows, columns and digits", "行号、列号和数字";
    RUN: "81 cells in a run", "连续 81 格";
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
    NO_BOARD: "found no 9 x 9 grid in this picture; show all of it, flat and in even light",
        "图片中没有找到 9 x 9 盘面；请把它放平，在均匀光线下拍全";
    OTHER_SIZE: "the grid in this picture is not 9 x 9; if it is a part of a larger one, crop to that part",
        "图片中的盘面不是 9 x 9；如果数独只是其中一部分，请裁剪出该部分";
    NO_DIGITS: "found a grid in this picture, but no digits; take it closer, or in better light",
        "图片中有盘面，但没有找到数字；请靠近一些，或在更亮处拍摄";
    TOO_POOR: "too many cells of this picture are unclear; take it closer, sharper and in even light",
        "图片中看不清的格子太多；请靠近一些，在均匀光线下拍清楚";
    UNDECODED: "this browser cannot open that {0} picture; save it again as JPEG or PNG",
        "浏览器无法打开这张 {0} 图片；请另存为 JPEG 或 PNG";
    NO_READER: "the picture reader did not load; connect to the internet, or reload the page",
        "图片识别程序加载失败；请联网，或刷新页面";
    PHOTO: "Photo", "照片";
    STRAIGHTENED: "The grid in your picture, straightened", "图片中的盘面（已摆正）";
    ON_THE_BOARD: "On the board", "叠在盘面上";
    SET_CORNERS: "Set corners", "指定四角";
    CORNERS_HINT: "Drag the four rings to the corners of the grid.", "请把四个圆圈拖到盘面的四个角上。";
    CORNER: "Corner {0}: move it with the arrow keys", "第 {0} 个角：可用方向键移动";
    READ: "Read", "识别";
    OTHER_BOARDS: "It shows {0} grids. Set corners to read another.", "图中有 {0} 个盘面，指定四角可识别其他盘面。";
    PRINT_IS_LOCKED: "The printed digits are locked as clues.", "印刷的数字已锁定为题面。";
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
    ABOUT_GRID: "Grid {0} · {1}", "盘面 {0} · {1}";
    PREVIOUS_GRID: "Previous grid", "上一个盘面";
    NEXT_GRID: "Next grid", "下一个盘面";
    NEXT_REJECTED: "Next rejected", "下一个未通过";
    A_PUZZLE: "puzzle", "题目";
    UNANSWERED: "without an answer", "缺少答案";
    CHECKING_ANSWERS: "Checking the answers…", "正在核对答案…";
    COUNTING_SOLUTIONS: "Counting solutions…", "正在统计解的个数…";
    WITH_NO_SOLUTION: "{0} with no solution", "{0} 个无解";
    WITH_MANY_SOLUTIONS: "{0} with many solutions", "{0} 个多解";
    WITH_UNKNOWN_SOLUTIONS: "{0} too hard to tell", "{0} 个未能确定";
    WITH_ONE_SOLUTION: "{0} with one solution", "{0} 个有唯一解";
    NEXT_OF_KIND: "Go to the next of these", "跳到下一个此类盘面";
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
    LINK_DAMAGED: "This link is damaged: it does not hold 81 cells. Your work is as it was.",
        "链接已损坏：其中没有完整的 81 格。你的内容未改动。";
    LINK_NEWER: "This link needs a newer version of this page. Your work is as it was.",
        "此链接需要更新版本的页面。你的内容未改动。";
    TOO_LARGE: "That is over the page's limit of {0} MB. The command has no such limit. Your work is as it was.",
        "内容超过了页面 {0} MB 的上限，命令行工具没有此限制。你的内容未改动。";
    REFUSED: "{0} Your work is as it was.", "{0}你的内容未改动。";
    UNREADABLE_FILE: "The browser could not read that file. Your work is as it was.",
        "浏览器无法读取该文件。你的内容未改动。";
    EMPTY_INPUT: "That is empty, so there is nothing to check. Your work is as it was.",
        "内容为空，没有可检查的内容。你的内容未改动。";
    NOT_READ: "Nothing was read: {0}. Your work is as it was.", "未读取：{0}。你的内容未改动。";
    NO_GRID_TO_SHARE: "Nothing was copied: the chosen grid is unreadable, and the dimmed board is another one.",
        "未复制：所选盘面无法读取，变暗的盘面不是它。";
    KEY_TOO_MANY: "One key too many: the board ends here. Look for a cell that was typed twice.",
        "多按了一个键：盘面已到末尾。请检查是否有格子输入了两次。";
    TYPED_ANEW: "This looks like another grid, so it has a new board. The last one is kept.",
        "这看起来是另一个盘面，已为它新建盘面。上一个盘面已保留。";
    SAVED_APART: "Another tab changed or deleted this work. This version is saved on its own.",
        "另一个标签页修改或删除了此内容，当前版本已单独保存。";
    SET_ASIDE: "Some saved work is damaged or from a newer version. It is set aside, untouched.",
        "部分已保存的内容已损坏或来自更新的版本，已原样保留。";

    // Saved work
    EARLIER_WORK: "Earlier work", "之前的内容";
    FILLED_CELLS: "{0} filled {0 cell|cells}", "已填 {0} 格";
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
    TEXT_TOO_LARGE: "Not saving the text: it is too large to keep.", "未保存文本：内容过大。";
    OUTPUT_TOO_LARGE: "Not saving your output: it is too large to keep.", "未保存你的输出：内容过大。";
    TEXT_LOST: "Not saved: the text was too large. Only its board came back.", "未保存：文本过大，只恢复了盘面。";
    OUTPUT_LOST: "Not saved: your output was too large to keep.", "未保存：你的输出过大。";
    CHANGE_LOST: "Not saved: your last change, as the storage was full.", "未保存：存储已满，最后的修改已丢失。";
}
