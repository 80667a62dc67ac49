// Mistake: infinity is 1,000, so squares that far from the kennel pass for cut off.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0}, FAR = 1000;
using Table = vector<vector<int>>;
struct Label { int r, c, turn, lead; };

int w, h, tr, tc, kr, kc;
vector<string> town;

bool is_open(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w && town[r][c] != 'X'; }

Table distances(int r0, int c0) {
    Table d(h, vector<int>(w, FAR));
    queue<pair<int, int>> q;
    d[r0][c0] = 0;
    for (q.push({r0, c0}); !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int k = 0; k < 4; k++) {
            int nr = r + DR[k], nc = c + DC[k];
            if (!is_open(nr, nc) || d[nr][nc] <= d[r][c] + 1) continue;
            d[nr][nc] = d[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return d;
}

bool escapes() {
    Table dog = distances(kr, kc), best(h, vector<int>(w, 0));
    queue<Label> q;
    best[tr][tc] = 2 * dog[tr][tc];
    for (q.push({tr, tc, 0, best[tr][tc]}); !q.empty(); q.pop()) {
        Label at = q.front();
        if (town[at.r][at.c] == 'E') return true;
        for (int k = 0; k < 4; k++) {
            int r = at.r + DR[k], c = at.c + DC[k], turn = at.turn + 1;
            if (!is_open(r, c) || dog[r][c] == FAR) continue;
            int lead = min(at.lead - 1, 2 * (dog[r][c] - turn));
            if (lead <= best[r][c]) continue;
            best[r][c] = lead;
            q.push({r, c, turn, lead});
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> w >> h && w >= 3 && h >= 3) {
        town.assign(h, "");
        for (int r = 0; r < h; r++) {
            getline(cin >> ws, town[r]);
            for (int c = 0; c < w; c++) {
                if (town[r][c] == 'T') tr = r, tc = c;
                if (town[r][c] == 'K') kr = r, kc = c;
            }
        }
        cout << (escapes() ? "KEEP IT\n" : "DROP IT\n");
    }
}
