package searchlab

// Version is the release of searchlab.
const Version = "0.1.0"
