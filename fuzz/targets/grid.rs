//! Every grid format. The ends that a file suggests lie on its grid.

#![no_main]

use neobi::read::grid::{Format, GridReader};
use neobi_fuzz::{Settings, accepted, input};

const TEXT_FORMATS: [Format; 4] = [Format::Chars, Format::Spaced, Format::Rooms, Format::Array];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, file) = Settings::of(data);
    let meanings: [fn(GridReader) -> GridReader; 8] = [
        |reader| reader,
        |reader| reader.wall("0").weighted(true),
        |reader| reader.free("0").weighted(true),
        |reader| reader.open("").open("1"),
        |reader| reader.wall("#").mark("2"),
        |reader| reader.threshold(128.0),
        |reader| reader.invert(true),
        |reader| reader.melting(true),
    ];
    let reader = settings.choose(&meanings)(GridReader::new().max_cells(1 << 16));
    let reader = settings.header().into_iter().fold(reader, GridReader::header);
    let reader = if settings.flag() { reader.format(settings.choose(&TEXT_FORMATS)) } else { reader };
    let Some(file) = accepted(reader.read(input(file))) else { return };

    drop((file.ends(), file.open_cells()));
    let ends = file.default_ends();
    let cells = [ends.sources(), ends.goals(), &file.cells_holding("1")].concat();
    assert!(cells.into_iter().all(|cell| file.grid().shape().contains(cell)));
});
