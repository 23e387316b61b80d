// Calls `solution` with the arguments on standard input, one JSON value a line.
#include <iostream>
#include <string>
#include <tuple>
#include <vector>

// A `main` that the author kept for trying things out must not clash with ours.
#define main neobi_unused_main
#include "Main.cpp"
#undef main

static int neobiInteger() {
    int value = 0;
    std::cin >> value;
    return value;
}

static std::vector<std::vector<int>> neobiTable() {
    std::vector<std::vector<int>> table;
    char mark = 0;
    std::cin >> mark;
    while (mark != ']' && std::cin >> mark) {
        table.emplace_back();
        while (mark != ']' && std::cin) {
            table.back().push_back(neobiInteger());
            std::cin >> mark;
        }
        std::cin >> mark;
    }
    return table;
}

int main() {
    // Braces, unlike a call's parentheses, evaluate from left to right.
    std::tuple arguments{NEOBI_ARGUMENTS};
    auto result = std::apply([](auto&... values) { return solution(values...); }, arguments);
    std::cout << "NEOBI_MARKER" << result << std::endl;
}
