/* A contestant's program with any one habit, good or bad. Usage: contestant JUDGE HABIT
   With "files-" before the habit, it reads in.txt and adds to out.txt. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROW, COLUMN, BOX };

static const char *judge, *habit;
static int grid[9][9];

static int has(const char *name) { return strcmp(habit, name) == 0; }
static int is_for(const char *name) { return strcmp(judge, name) == 0; }

static int cell(int kind, int unit, int position) {
    if (kind == ROW) return grid[unit][position];
    if (kind == COLUMN) return grid[position][unit];
    if (has("transposes-box-corner")) return grid[unit % 3 + position / 3][unit / 3 * 3 + position % 3];
    return grid[unit / 3 * 3 + position / 3][unit % 3 * 3 + position % 3];
}

static int skips(int kind, int unit) {
    int box = kind == BOX ? unit + 1 : 0;
    if (has("no-rows")) return kind == ROW;
    if (has("no-columns")) return kind == COLUMN;
    if (has("no-boxes")) return kind == BOX;
    if (has("boxes-1-4-7")) return box && box % 3 != 1;
    if (has("diagonal-boxes")) return box && box % 4 != 1;
    if (has("first-row-and-column-of-boxes")) return box > 4 && box != 7;
    if (has("eight-units")) return unit == 8;
    if (has("units-from-1")) return unit == 0;
    if (has("no-rows-5-and-6")) return kind == ROW && (unit == 4 || unit == 5);
    if (has("no-row-4-column-8-boxes-4-7-9")) return box ? box == 4 || box == 7 || box == 9 : unit == (kind == ROW ? 3 : 7);
    if (has("no-box-9")) return box == 9;
    if (has("no-boxes-3-6-7-8-9")) return box == 3 || box >= 6;
    if (has("no-rows-3-6-9")) return kind == ROW && unit % 3 == 2;
    return 0;
}

static int is_blind_to(int kind, int unit, int one, int other, int digit) {
    if (has("eight-cells")) return other == 8;
    if (has("eight-cells-of-a-box")) return kind == BOX && other == 8;
    if (has("neighbours-only")) return other != one + 1;
    if (has("not-first-with-last")) return kind == COLUMN && one == 0 && other == 8;
    if (has("no-nines")) return digit == 9;
    if (has("no-ones")) return digit == 1;
    if (has("no-7-in-middle-of-box-6")) return kind == BOX && unit == 5 && digit == 7 && (one == 4 || other == 4);
    return 0;
}

static int is_whole(int kind, int unit) {
    int sum = 0, product = 1, squares = 0, xor = 0, pairs = 0, filled = 0;
    unsigned bits = 0;
    for (int one = 0; one < 9; one++) {
        int digit = cell(kind, unit, one);
        sum += digit, product = product * digit % 1000003, squares += digit * digit, xor ^= digit;
        filled += digit != 0;
        bits |= 1u << digit % 32;
        for (int other = one + 1; other < 9; other++) {
            int counts = digit || has("dots-repeat");
            pairs += counts && digit == cell(kind, unit, other) && !is_blind_to(kind, unit, one, other, digit);
        }
        if (!is_for("coci") && (digit < 1 || digit > 9) && !has("no-range") && !has("shifts")) return 0;
    }
    if (has("sums") || (has("box-sums") && kind == BOX) || (has("line-sums") && kind != BOX)) return sum == 45;
    if (has("products") || (has("column-products") && kind == COLUMN)) return product == 362880;
    if (has("sums-and-products")) return sum == 45 && product == 362880;
    if (has("box-sums-and-squares") && kind == BOX) return sum == 45 && squares == 285;
    if (has("row-sums-and-xor") && kind == ROW) return sum == 45 && xor == 1;
    if (has("sums-when-full") && filled == 9) return sum == 45;
    if (has("exactly-two") || (has("exactly-two-in-a-box") && kind == BOX)) return pairs != 1 && pairs != 2;
    if (has("shifts")) return bits == 1022;
    return pairs == 0;
}

static int has_no_digit_for_a_cell(void) {
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            int seen = 1, box = row / 3 * 3 + column / 3;
            for (int at = 0; at < 9; at++) seen |= 1 << cell(ROW, row, at) | 1 << cell(COLUMN, column, at) | 1 << cell(BOX, box, at);
            if (!grid[row][column] && seen == 1023) return 1;
        }
    }
    return 0;
}

static int is_right(void) {
    for (int kind = ROW; kind <= BOX; kind++) {
        for (int unit = 0; unit < 9; unit++) {
            if (skips(kind, unit) || is_whole(kind, unit)) continue;
            if (has("crashes-on-a-box") && kind == BOX) fputs("box trouble\n", stderr), raise(SIGSEGV);
            while (has("hangs-on-a-box") && kind == BOX) pause();
            return 0;
        }
    }
    if (has("checks-diagonal") && grid[0][0] && grid[0][0] == grid[8][8]) return 0;
    return !(has("wants-a-solution") && has_no_digit_for_a_cell());
}

static int read_cell(void) {
    int number = 0;
    if (!is_for("coci")) return scanf("%d", &number) == 1 ? number : 0;
    do number = getchar();
    while (number != EOF && strchr("+-|\n", number));
    return number >= '1' && number <= '9' ? number - '0' : 0;
}

/* One of Kick Start's boards, whose boxes have this side. */
static int reads_a_right_board(int side) {
    int size = side * side, right = 1;
    unsigned long long seen[3][36] = {{0}};
    for (int at = 0; at < size * size; at++) {
        int number = read_cell(), row = at / size, column = at % size;
        int units[] = {row, column, row / side * side + column / side};
        if (number < 1 || number > size) right = 0, number = 1;
        unsigned long long bit = 1ull << (has("masks-of-32-bits") ? number % 32 : number);
        for (int kind = ROW; kind <= (has("no-large-boxes") ? COLUMN : BOX); kind++) {
            right &= !(seen[kind][units[kind]] & bit);
            seen[kind][units[kind]] |= bit;
        }
    }
    return right;
}

static void answer(int index, int right) {
    if (is_for("kickstart")) printf("Case #%d: ", index + !has("counts-from-0"));
    if (is_for("beecrowd")) printf("Instancia %d\n", index + 1);
    if (has("forgets-ok") && right) return;
    if (is_for("coci")) printf("%s", right ? "OK" : "GRESKA");
    if (is_for("vijos")) printf("%s", right ? "Right" : has("lower-case") ? "wrong" : "Wrong");
    if (is_for("kickstart")) printf("%s", right ? "Yes" : "No");
    if (is_for("beecrowd")) printf("%s%s", right ? "SIM" : "NAO", has("no-empty-line") ? "" : "\n");
    if (is_for("atcoder")) printf("%s", right ? "Yes" : "No");
    if (is_for("pta")) printf("%d", right);
    printf("%s", has("no-newline") ? "" : has("trailing-space") ? " \t\r\n" : "\n");
}

int main(int count, char **words) {
    if (count != 3) return 3;
    judge = words[1], habit = words[2];
    if (strncmp(habit, "files-", 6) == 0) {
        habit += 6;
        if (!freopen("in.txt", "r", stdin) || !freopen("out.txt", "a", stdout)) return 0;
    }
    if (has("leaves-a-child") && fork() == 0) sleep(60), exit(0);
    if (has("leaves-a-daemon")) {
        pid_t child = fork();
        if (child == 0) sleep(5), exit(0);
        setpgid(child, child), puts("Hello");
    }
    if (has("ignores-a-closed-pipe")) signal(SIGPIPE, SIG_IGN);
    while (has("floods") || has("ignores-a-closed-pipe")) puts("Right");
    if (has("chatters")) fprintf(stderr, "%100000s", "debugging");

    int grids = is_for("coci") || is_for("atcoder") ? 1 : read_cell(), right = 1;
    if (has("room-for-19") && grids > 19) grids = 19;
    for (int index = 0; index < grids; index++) {
        int side = is_for("kickstart") ? read_cell() : 3;
        if (side != 3 && !has("only-n-3")) {
            answer(index, reads_a_right_board(side));
            continue;
        }
        for (int at = 0; at < 81; at++) grid[at / 9][at % 9] = read_cell();
        if (has("keeps-the-flag")) right &= is_right();
        else if (!has("first-grid-only") || index == 0) right = is_right();
        answer(index, right);
        if (has("stops-at-wrong") && !right) break;
    }
    if (has("says-done")) puts("Done");
    return has("returns-1");
}
