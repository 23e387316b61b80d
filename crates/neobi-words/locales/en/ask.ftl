### How a question was understood, and why one is refused.

ask-other-subject = this question is not one for this kind of input
ask-unequal-pairs = pairs need as many goals as sources
ask-no-edge = no edge leads from { $from } to { $to }
ask-avoided-end = a path cannot begin or end at { $name }, which is avoided

## What a grid's cells hold

ask-open-cells = the open cells hold { $values }
ask-solid-cells = the solid cells hold { $values }
ask-numbers = { $least } to { $most }
ask-brightness = a brightness of { $level }
ask-brightness-range = a brightness of { $least } to { $most }

## The ends on a grid. $form is how a cell is written, such as row,column.

ask-axis =
    { $axis ->
        [layer] layer
        [row] row
       *[column] column
    }
ask-no-cell = { $text } is not a cell of this grid; write { $form }, counted from 0, or use a mark
ask-off-grid = { $text } is off the grid: the { $axis } must be from 0 to { $last }, and a cell is { $form }
ask-no-pair = this line has { $found } items, but a pair has { $wanted } numbers: { $form } of the source, then of the goal
ask-no-pairs = there is no pair of cells
ask-pairs-header = this header does not name { $form } of the source and then of the goal; put the columns in that order and name them so
ask-pairs-skipped-header = took this line as a header
ask-no-mark = no cell holds { $mark }
ask-no-source = there is nowhere to start
ask-source-is-wall = the start, { $cell }, is a wall
ask-goal-is-wall = the goal, { $cell }, is a wall
ask-going = going from { $source } to { $goal }
ask-going-from = going from { $source }
ask-going-to = going to { $goal }
ask-end =
    { $others ->
        [0] { $what } ({ $cell })
        [one] { $what } ({ $cell } and { $others } other cell)
       *[other] { $what } ({ $cell } and { $others } other cells)
    }
ask-source-mark = the start mark
ask-goal-mark = the goal mark
ask-opening = the opening in the border
ask-top-left = the top left
ask-bottom-right = the bottom right
