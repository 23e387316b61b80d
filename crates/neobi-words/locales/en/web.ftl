### What the playground's handler and server say. None of it names a flag of the command.

web-not-found = there is nothing here; the playground is at /
web-foreign = the playground answers only its own page, at { $url }
web-too-long = the playground takes up to { $mebibytes } MiB; the neobi command can draw more
web-late = the request did not arrive in time
web-failed = the playground failed on this request
web-no-images = this site does not read images; open it in neobi serve, or give the map as text
web-no-workbooks = this site does not read Excel workbooks or zip files; save it as CSV, or open it in neobi serve
web-no-parquet = this site does not read Parquet; save it as CSV, or open it in neobi serve
web-no-ros-image = a ROS map's .yaml only names its image, and the page takes one file; open that image in neobi serve, or give the .yaml to the neobi command
web-bad-request = the request is malformed: { $reason }
web-too-much-work = this search is too large for the playground; the neobi command can draw it
web-past-the-rules = the command neobi judge solve draws inputs past the judge's rules
web-ignored-weights = the edges have weights, which count only if "Distance" is set to add them
web-bad-threshold = the value below which cells are walls must be a number

## Remedies, by the page's controls

web-control = "{ $label }"
web-place-ends = paint the start and the goal on open cells, or type them under "Rules"
web-change-one = change one of { $controls }
web-set = set { $control } too
