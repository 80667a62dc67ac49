// Mistake: the table of leads is stamped instead of cleared, and the stamp is one byte.

#include <stdio.h>
#include <string.h>

// A square is row * STRIDE + column, both counted from 1, so that a margin surrounds the town.
enum { STRIDE = 64, SQUARES = STRIDE * STRIDE, RING = 1 << 16 };
static const int STEP[] = {-STRIDE, -1, 1, STRIDE};

static char town[SQUARES], seen[SQUARES];
static int dog[SQUARES];
static int best[SQUARES];
static unsigned char stamps[SQUARES], stamp;
static struct label { int at, turn, lead; } ring[RING];

static int is_open(int at) { return town[at] != '\0' && town[at] != 'X'; }

static void measure(int kennel) {
    static int queue[SQUARES];
    int head = 0, tail = 0;
    memset(seen, 0, sizeof seen);
    seen[kennel] = 1, dog[kennel] = 0, queue[tail++] = kennel;
    while (head < tail) {
        int at = queue[head++];
        for (int k = 0; k < 4; k++) {
            int to = at + STEP[k];
            if (is_open(to) && !seen[to]) seen[to] = 1, dog[to] = dog[at] + 1, queue[tail++] = to;
        }
    }
}

static int escapes(int thief) {
    unsigned head = 0, tail = 0;
    stamps[thief] = ++stamp;
    best[thief] = 2 * dog[thief];
    ring[tail++] = (struct label){thief, 0, best[thief]};
    while (head != tail) {
        struct label from = ring[head++ % RING];
        if (town[from.at] == 'E') return 1;
        for (int k = 0; k < 4; k++) {
            int to = from.at + STEP[k], turn = from.turn + 1;
            if (!is_open(to)) continue;
            int lead = 2 * (dog[to] - turn);
            if (lead > from.lead - 1) lead = from.lead - 1;
            if (lead <= (stamps[to] == stamp ? best[to] : 0)) continue;
            best[to] = lead, stamps[to] = stamp;
            ring[tail++ % RING] = (struct label){to, turn, lead};
        }
    }
    return 0;
}

int main(void) {
    int w, h;
    while (scanf("%d %d", &w, &h) == 2 && w >= 3 && h >= 3) {
        int thief = 0, kennel = 0;
        memset(town, 0, sizeof town);
        for (int r = 1; r <= h; r++) {
            if (scanf(" %50[^\r\n]", town + r * STRIDE + 1) != 1) return 1;
            for (int at = r * STRIDE + 1; at <= r * STRIDE + w; at++) {
                if (town[at] == 'T') thief = at;
                if (town[at] == 'K') kennel = at;
            }
        }
        measure(kennel);
        puts(escapes(thief) ? "KEEP IT" : "DROP IT");
    }
    return 0;
}
