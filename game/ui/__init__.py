"""What scenes are built from: menus, dialogs, their look, and work spread over frames."""
