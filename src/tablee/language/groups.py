"""Why a group refuses a request."""

from tablee.language import N_

ERRORS = {
    "no_such_group": N_("There is no such group here. Check the link."),
    "no_such_member": N_("This member is not in the group."),
    "no_such_evening": N_("There is no such evening here. Check the link."),
    "no_such_result": N_("This group has no such game."),
    "not_a_member": N_("This device is not in the group. Ask the organiser for a link."),
    "organiser_only": N_("Only an organiser may do that."),
    "last_organiser": N_("The group would have no organiser. Make someone else one first."),
    "link_replaced": N_("This link has been replaced. Ask a member for the new one."),
    "link_spent": N_("This link has been used, or is too old. Ask for another."),
    "member_name_taken": N_(
        "The group already has someone called {given}. "
        "If that is you, ask the organiser for your own link."
    ),
    "members_for_seats": N_("Give a member, or null, for each of the {count} players."),
    "member_twice": N_("{given} cannot have two seats."),
    "played_together": N_("These two have played in one game, so they are not one person."),
    "too_many_members": N_("This group has reached the limit of {limit} members."),
    "too_many_under_way": N_(
        "This group has reached the limit of {limit} games under way. Give some up first."
    ),
    "too_many_seasons": N_("This group has reached the limit of {limit} seasons."),
    "group_full": N_("This group has reached the limit of {limit} games. Start another group."),
    "empty_season": N_("This season has no game yet."),
    "bad_game_day": N_("The day of a game lies between {year} and today."),
    "in_another_group": N_("This game already counts in another group."),
    "already_counted": N_("The group already has this game: the same day, players and totals."),
    "not_a_real_game": N_("A second try or a training deal does not count in a group."),
    "bot_for_member": N_("A bot's seat cannot count for a member."),
    "counts_in_group": N_("This game counts in a group, so a move cannot be taken back."),
    "evening_size": N_("An evening is for {low} to {high} players, not {given}."),
    "evening_changed": N_("The tables have just been drawn on another device."),
    "too_few_to_seat": N_("A table needs three players, and every table with room has begun."),
    "too_many_rounds": N_("This evening has reached the limit of {limit} rounds."),
    "not_a_group_file": N_("This is not a group's file, whose name would end in .tablee."),
    "damaged_group_file": N_("This group's file is damaged, so nothing was taken from it."),
}
