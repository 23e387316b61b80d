/** Calls {@code solution} with the arguments on standard input, one JSON value a line. */
class NeobiDriver {
    private static final java.io.BufferedReader INPUT =
            new java.io.BufferedReader(new java.io.InputStreamReader(System.in));

    static int neobiInteger() throws java.io.IOException {
        return Integer.parseInt(INPUT.readLine().trim());
    }

    static int[][] neobiTable() throws java.io.IOException {
        String[] rows = INPUT.readLine().split("]");
        int[][] table = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            java.util.StringTokenizer values = new java.util.StringTokenizer(rows[row], "[, ");
            table[row] = new int[values.countTokens()];
            for (int column = 0; column < table[row].length; column++) {
                table[row][column] = Integer.parseInt(values.nextToken());
            }
        }
        return table;
    }

    public static void main(String[] arguments) throws Throwable {
        Object result = new NEOBI_CLASS().solution(NEOBI_ARGUMENTS);
        System.out.print("NEOBI_MARKER");
        System.out.println(result);
    }
}
