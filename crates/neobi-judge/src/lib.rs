//! Online judge problems. Internal to neobi: nothing here is a stable API.
