// The search over (square, turn, lead), where the lead is the number of turns until the hound can
// be upon the thief.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Labels {
    // A square is row * stride + column, both counted from 1, so that a margin surrounds the town.
    static int stride;
    static char[] town;

    static boolean isOpen(int at) {
        return town[at] != 0 && town[at] != 'X';
    }

    static int[] distances(int from, int[] steps) {
        int[] distance = new int[town.length], queue = new int[town.length];
        int head = 0, tail = 0;
        queue[tail++] = from;
        while (head < tail) {
            int at = queue[head++];
            for (int step : steps) {
                int to = at + step;
                if (!isOpen(to) || to == from || distance[to] > 0) continue;
                distance[to] = distance[at] + 1;
                queue[tail++] = to;
            }
        }
        return distance;
    }

    static boolean escapes(int thief, int kennel) {
        int[] steps = {-stride, -1, 1, stride};
        int[] dog = distances(kennel, steps), best = new int[town.length];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        best[thief] = 2 * dog[thief];
        queue.add(new int[] {thief, 0, best[thief]});
        while (!queue.isEmpty()) {
            int[] label = queue.poll();
            if (town[label[0]] == 'E') return true;
            for (int step : steps) {
                int to = label[0] + step, turn = label[1] + 1;
                int lead = Math.min(label[2] - 1, 2 * (dog[to] - turn));
                if (!isOpen(to) || lead <= best[to]) continue;
                best[to] = lead;
                queue.add(new int[] {to, turn, lead});
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (String line; (line = in.readLine()) != null; ) {
            if (line.trim().isEmpty()) continue;
            String[] header = line.trim().split(" ");
            int w = Integer.parseInt(header[0]), h = Integer.parseInt(header[1]);
            if (w < 3 || h < 3) break;
            stride = w + 2;
            town = new char[stride * (h + 2)];
            for (int r = 1; r <= h; r++) in.readLine().getChars(0, w, town, r * stride + 1);
            String text = new String(town);
            out.append(escapes(text.indexOf('T'), text.indexOf('K')) ? "KEEP IT\n" : "DROP IT\n");
        }
        System.out.print(out);
    }
}
