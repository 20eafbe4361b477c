// expect: WA
package study.week5;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class QueueKept {
	static class Node implements Comparable<Node> {
		int r, c, dist;

		public Node(int r, int c, int dist) {
			this.r = r;
			this.c = c;
			this.dist = dist;
		}

		@Override
		public int compareTo(Node o) {
			if (this.dist == o.dist) {
				if (this.r == o.r) {
					return this.c - o.c;
				}
				return this.r - o.r;
			}
			return this.dist - o.dist;
		}
	}

	static int N, size = 2, eat, time;
	static int sr, sc;
	static int[][] map;
	static boolean[][] visited;
	static int[] dr = { -1, 0, 0, 1 };
	static int[] dc = { 0, -1, 1, 0 };
	static PriorityQueue<Node> pq = new PriorityQueue<>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine());
		map = new int[N][N];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
				if (map[i][j] == 9) {
					sr = i;
					sc = j; map[i][j] = 0;
				}
			}
		}
		while (bfs()) {
		}
		System.out.println(time);
	}

	static boolean bfs() {
		visited = new boolean[N][N];
		pq.offer(new Node(sr, sc, 0));  // fault
		visited[sr][sc] = true;
		while (!pq.isEmpty()) {
			Node cur = pq.poll();
			// 먹을 수 있는 물고기
			if (map[cur.r][cur.c] != 0 && map[cur.r][cur.c] < size) {
				map[cur.r][cur.c] = 0;
				eat++;
				if (eat == size) {
					size++;
					eat = 0;
				}
				time += cur.dist;
				sr = cur.r;
				sc = cur.c;
				return true;  // fault
			}
			for (int d = 0; d < 4; d++) {
				int nr = cur.r + dr[d];
				int nc = cur.c + dc[d];
				if (nr < 0 || nc < 0 || nr >= N || nc >= N || visited[nr][nc]) continue;
				if (map[nr][nc] > size) continue;
				visited[nr][nc] = true;
				pq.offer(new Node(nr, nc, cur.dist + 1));
			}
		}
		return false;
	}
}
