"""The panel beside the field: parent panel, inspector and script links."""
