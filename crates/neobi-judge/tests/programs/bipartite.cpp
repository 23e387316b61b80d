// 1707
#include <cstdio>
#include <vector>

std::vector<int> lists[20001];

bool paint(std::vector<int>& colours, int vertex, int colour) {
    if (colours.at(vertex)) return colours[vertex] == colour;
    colours[vertex] = colour;
    for (int next : lists[vertex])
        if (!paint(colours, next, -colour)) return false;
    return true;
}

bool is_bipartite() {
    int n, m, a, b;
    std::scanf("%d %d", &n, &m);
    for (auto& list : lists) list.clear();
    while (m-- && std::scanf("%d %d", &a, &b)) lists[a].push_back(b), lists[b].push_back(a);
    std::vector<int> colours(n + 1);
    for (int vertex = 1; vertex <= n; vertex++)
        if (!colours[vertex] && !paint(colours, vertex, 1)) return false;
    return true;
}

int main() {
    int tests;
    std::scanf("%d", &tests);
    while (tests--) std::puts(is_bipartite() ? "YES" : "NO");
}
