//! The names of vertices, and files that list them.

use neobi::read::Input;

use crate::{directed, name, read, reader, rows};

#[test]
fn ids_are_names() {
    assert_eq!(rows(&read(&directed(), "g", "007 7\n7 +7\n")), "007:7 7:+7 +7:");
    assert_eq!(rows(&read(&directed(), "g", "30 10\n10 20\n")), "10:20 20: 30:10");
    let sparse = "18446744073709551615 5\n5 2147483648\n";
    assert_eq!(rows(&read(&directed(), "g", sparse)), "5:2147483648 2147483648: 18446744073709551615:5");
    assert_eq!(rows(&read(&directed(), "g", "2000000000 5\n")), "5: 2000000000:5");
    assert_eq!(rows(&read(&directed(), "g", "1.000000000000000000e+01 2.000000000000000000e+00\n")), "2: 10:2");
    assert_eq!(rows(&read(&directed(), "g", "1 2.0\n2 3.0\n")), "1:2 2:3 3:");
}

#[test]
fn names_compare_in_nfc() {
    let file = read(&reader(), "g", "caf\u{e9} x\ncafe\u{301} y\n");
    assert_eq!((file.names().len(), file.names().vertex("cafe\u{301}")), (3, Ok(0)));
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    let remedy = |text, name| read(&reader(), "g", text).names().vertex(name).unwrap_err().remedy().unwrap().to_owned();
    assert_eq!(remedy("Lyon Nantes\nNantes Nancy\n", "nnates"), "the nearest name is 'Nantes'");
    assert_eq!(remedy("대전 대구\n대구 부산\n", "대젼"), "the nearest name is '대전'");
    assert_eq!(remedy("1 2\n2 3\n", "0"), "the vertices are 1 to 3");
    assert!(remedy("10 20\n20 40\n", "22").starts_with("the nearest name is '20'"));
}

#[test]
fn ranks_ascend_as_numbers_only_when_all_names_are_numbers() {
    let ascending = |text| {
        let file = read(&reader(), "g", text);
        let mut names: Vec<_> = file.names().ranks().into_iter().zip(0..).collect();
        names.sort_unstable();
        names.into_iter().map(|(_, vertex)| name(&file, vertex)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(ascending("10 9\n-1 2.5\n10 007\n"), "-1 2.5 007 9 10");
    assert_eq!(ascending("10 9\n9 x\n"), "10 9 x");
}

#[test]
fn lists_of_vertices_and_pairs_are_looked_up() {
    let file = read(&reader(), "g.csv", "from,to\nPau,Le Mans\nLe Mans,Nice\n");
    let input = |text: &'static str| Input::from_bytes("list", text.as_bytes());
    let (vertices, notes) = file.names().read_vertices(input("vertex\nLe Mans\n\n# more\nNice, Pau\n")).unwrap();
    assert_eq!((vertices, notes.len()), (vec![1, 2, 0], 1));
    assert_eq!(file.names().read_pairs(input("to,from\nPau,Nice\nLe Mans,Pau\n")).unwrap().0, [(2, 0), (0, 1)]);

    let error = file.names().read_vertices(input("Nise\nPau\n")).unwrap_err();
    assert_eq!(error.to_string(), "list:1: there is no vertex 'Nise'; the nearest name is 'Nice'");
    assert_eq!(file.names().read_pairs(input("Pau Nice\nPau\n")).unwrap_err().line(), Some(2));
    assert!(file.names().read_pairs(input("\n")).unwrap_err().cause().contains("empty"));
}
