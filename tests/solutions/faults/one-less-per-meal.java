// expect: WA trip-off-by-one
// Takes 1 off each trip, though its distances start at 0.
import java.util.*;

class Main {
    int n, 위치, 크기 = 2, 먹은수, 시간;
    int[] 바다;

    boolean 사냥() {
        바다[위치] = 0;
        Map<Integer, Integer> 거리 = new TreeMap<>();
        LinkedList<Integer> 큐 = new LinkedList<>();
        거리.put(위치, 0);
        큐.add(위치);
        while (큐.size() > 0) {
            int p = 큐.removeFirst();
            int[] 이웃 = {p - n, p + n, p % n == 0 ? -1 : p - 1, p % n == n - 1 ? -1 : p + 1};
            for (int q : 이웃) {
                if (q < 0 || q >= n * n || 거리.containsKey(q) || 바다[q] > 크기) continue;
                거리.put(q, 거리.get(p) + 1);
                큐.add(q);
            }
        }
        int 먹이 = -1;
        for (int p : 거리.keySet())
            if (바다[p] > 0 && 바다[p] < 크기)
                if (먹이 < 0 || 거리.get(p) < 거리.get(먹이)) 먹이 = p;
        if (먹이 < 0) return false;
        시간 += 거리.get(먹이) - 1; // fault; seen: clock
        위치 = 먹이;
        if (++먹은수 == 크기) { 크기++; 먹은수 = 0; }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Main m = new Main();
        m.n = sc.nextInt();
        m.바다 = new int[m.n * m.n];
        for (int i = 0; i < m.바다.length; i++) {
            m.바다[i] = sc.nextInt();
            if (m.바다[i] == 9) m.위치 = i;
        }
        while (m.사냥());
        System.out.println(m.시간);
    }
}
