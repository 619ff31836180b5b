"""Why the service refuses a request, or the server cannot start."""

from tablee.language import N_

ERRORS = {
    # Tables
    "no_such_table": N_("There is no such table. Check the link."),
    "table_full": N_("Every seat is taken."),
    "bad_name": N_("A name has 1 to {limit} characters, all of them printable."),
    "name_taken": N_("Someone here is already called {given}."),
    "not_started": N_("The game has not started yet."),
    "already_started": N_("The game has already started."),
    "not_over": N_("The game is not over yet."),
    "table_closed": N_("The host has closed this table."),
    "stale_version": N_("The game has moved on: it is at version {version}, not {given}."),
    "chance_move": N_("Only the table deals and shuffles."),
    "not_your_seat": N_("That move is for another seat."),
    "no_seat": N_("Take a seat to play."),
    "no_token": N_("This needs a token: Authorization: Bearer TOKEN."),
    "bad_token": N_("This token does not work here. The host can give your seat back."),
    "host_only": N_("Only the host may do that."),
    "owner_only": N_("This is for whoever runs Tablée. Open the link that its terminal shows."),
    "guests_only": N_("This Tablée is for its owner's guests. Ask for the link that invites you."),
    "no_such_parcel": N_("This change of address has expired. Go back, and begin it again."),
    "bad_order": N_("The new order must name each seat once."),
    "seat_taken": N_("There would be fewer seats than people."),
    "hints_off": N_("The host has not allowed hints at this table."),
    "seat_free": N_("Nobody has taken that seat."),
    "seat_just_taken": N_("{given} has just taken that seat."),
    "seat_connected": N_("{given} is connected, so that seat cannot be given to anyone."),
    "not_overdue": N_("This game is played over days, and {given} still has time."),
    "no_notices": N_("This server cannot send notifications."),
    "unknown_push_service": N_(
        "This browser's notifications go by a service that Tablée does not use."
    ),
    "paused": N_("The game is paused."),
    "not_alone": N_("A move can be taken back only at Barbu, alone with bots."),
    "nothing_to_take_back": N_("You have had no choice to make yet."),
    "set_cards": N_("Others may know these cards, so only bots can sit in the other seats."),
    "bad_deal_link": N_("This link is incomplete. Ask for it to be sent again."),
    # Requests
    "not_found": N_("There is nothing at this address."),
    "wrong_method": N_("This address does not take that method."),
    "hello_first": N_("The first message must be a hello."),
    "unknown_message": N_("There is no message of type {given}."),
    "body_too_large": N_("This is too large: the limit is {limit} bytes."),
    "too_fast": N_("That is too many requests. Wait a moment."),
    "too_many_moves": N_("This game has reached the limit of {limit} moves."),
    "too_many_visitors": N_("This table has reached the limit of {limit} onlookers."),
    "busy": N_("The server is full just now. Try again in a moment."),
    "upload_stalled": N_("This stopped arriving before its end. Check the network, and try again."),
    "stopping": N_("The server is stopping. Try again in a moment."),
    "storage_failed": N_("The server cannot save just now. Try again in a moment."),
    "not_public": N_(
        "This Tablée serves only its own network. To open it to all: --host or --public-url."
    ),
    "server_fault": N_("Something went wrong inside Tablée."),
    # On a device, with no server
    "device_full": N_("This device has no room left, so nothing has changed. Free some space."),
    "device_refuses": N_("The browser refuses to save just now, so nothing has changed."),
    "damaged_device_file": N_("This file is damaged, so nothing was restored from it."),
    # Starting
    "port_busy": N_(
        "Port {port} is in use, perhaps by another Tablée. Choose another with --port."
    ),
    "no_tunnel": N_("No public address could be had, so Tablée has not started."),
    "cannot_listen": N_("Cannot listen on {host}, port {port}: {reason}."),
    "cannot_open_database": N_("Cannot open the database {url}: {reason}"),
    "unknown_database": N_("Tablée stores to SQLite or PostgreSQL, not to {given}."),
    "missing_driver": N_('The database {url} needs a driver: pip install ".[postgres]"'),
    "no_database": N_("There is no database at {url}."),
    "backup_exists": N_("{path} already exists, and a backup replaces nothing."),
    "backup_not_empty": N_("That database already holds games, and a backup replaces nothing."),
    "backup_onto_source": N_("That is the database being copied. Give the backup another place."),
    "source_changed": N_("The database changed as it was read, so nothing was copied. Try again."),
    "foreign_database": N_("{url} is not a Tablée database. It is left untouched."),
    "upkeep_failed": N_("The database failed, and nothing has changed: {reason}"),
    "prune_failed": N_("The database failed before all was deleted. Try again: {reason}"),
    "later_database": N_(
        "This database comes from a later Tablée, or from another program. It is left untouched."
    ),
    # Writing the static site
    "site_needs": N_(
        "Writing the site needs the program {name}. Install Node.js, which has it, then try again."
    ),
    "download_failed": N_(
        "{name} was not downloaded. Check the network, then try again. {program} said: {reason}"
    ),
    "download_differs": N_("The downloaded copy of {name} is not the one that Tablée expects."),
    "site_failed": N_("Pyodide did not run. It needs Node.js 20 or later: {reason}"),
    "folder_in_use": N_(
        "{path} holds other files. Give a new folder, or one that has an earlier site."
    ),
}
