//! The file that lists the members of a cluster.

use neobi_words::{Message, say};

const MAX_MEMBERS: usize = 1024;

/// The address of each member, by rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosts(Vec<String>);

impl Hosts {
    /// Reads one `host:port` a line. Empty lines are skipped, and `#` begins a comment.
    ///
    /// # Errors
    /// The line at fault, from 1, with the cause and the remedy.
    pub fn parse(text: &str) -> Result<Self, (u64, Message)> {
        let mut addresses = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            let address = text.split('#').next().unwrap_or_default().trim();
            let text = Message::quoted(address);
            let fault = match address {
                "" => continue,
                _ if !is_address(address) => say!("cluster-not-an-address", text),
                _ if addresses.iter().any(|known| known == address) => say!("cluster-address-twice", text),
                _ if addresses.len() == MAX_MEMBERS => say!("cluster-too-many-members", text, max = MAX_MEMBERS),
                _ => {
                    addresses.push(address.to_owned());
                    continue;
                }
            };
            return Err((line, fault));
        }
        if addresses.is_empty() {
            return Err((1, say!("cluster-no-members")));
        }
        Ok(Self(addresses))
    }

    /// The addresses, of which there is at least one.
    pub fn addresses(&self) -> &[String] {
        &self.0
    }
}

fn is_address(text: &str) -> bool {
    let Some((host, port)) = text.rsplit_once(':') else { return false };
    let is_name = !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    (is_name || text.parse::<std::net::SocketAddr>().is_ok()) && port.parse::<std::num::NonZeroU16>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_blank_lines_are_skipped() {
        let hosts = Hosts::parse("# rack 1\n\n node-1.lan:7000 # big\r\n[::1]:7001\n").unwrap();
        assert_eq!(hosts.addresses(), ["node-1.lan:7000", "[::1]:7001"]);
    }

    #[test]
    fn a_fault_has_its_line() {
        for bad in ["node", "node:", ":1", "node:0", "node:65536", "a:1 b:2", "::1:7000", "\u{1b}[2J:1", "first:1"] {
            assert_eq!(Hosts::parse(&format!("first:1\n\n{bad}\n")).unwrap_err().0, 3, "{bad}");
        }
        assert!(Hosts::parse("# none\n").is_err());
    }
}
