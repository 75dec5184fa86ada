import type { Command } from "commander";
import * as people from "../../api/operations/people.js";
import { ROLES } from "../../services/members.js";
import { call } from "../backend/open.js";
import { oneOf, parseWholeNumber } from "../options.js";
import { formatTime, JSON_OPTION, joinLines, renderTable, show } from "../output.js";

export function addPeopleCommands(program: Command): void {
  addMemberCommands(program.command("member").description("say who belongs to a client"));
  addUserCommands(program.command("user").description("add, list or remove users"));
}

function addMemberCommands(group: Command): void {
  group
    .command("add <client> <user>")
    .description("add a member or change their role; a new user is created")
    .option(
      "--role <role>",
      "a reader asks and proposes, an editor also ingests and reviews, an owner also manages (default: their present role, else reader)",
      oneOf(ROLES),
    )
    .option(...JSON_OPTION)
    .action(async (client, user, { role, json }) =>
      show(
        await call(people.setMember, { client, user, role }),
        { json },
        (member) => `${member.user} is now ${member.role} of ${client}.`,
      ),
    );

  group
    .command("invite <client> <user>")
    .description("add a member, with a link that signs them in to the console once")
    .option("--role <role>", "as for `add`", oneOf(ROLES))
    .option("--days <n>", "how long the link lasts (default: 7)", parseWholeNumber)
    .option(...JSON_OPTION)
    .action(async (client, user, { role, days, json }) =>
      show(await call(people.invite, { client, user, role, days }), { json }, (invited) =>
        joinLines(
          `${invited.user} is ${invited.role} of ${client}. This link works once, until ${formatTime(invited.expires_at)} UTC:`,
          invited.link,
        ),
      ),
    );

  group
    .command("list <client>")
    .description("a client's members")
    .option(...JSON_OPTION)
    .action(async (client, options) =>
      show((await call(people.listMembers, { client })).members, options, (members) =>
        renderTable(
          ["USER", "ROLE", "SIGNS IN AS", "WAY IN"],
          members.map(({ user, role, display_name, way_in }) => [user, role, display_name, way_in]),
          `No member yet. Add one with \`aim member add ${client} <user>\`.`,
        ),
      ),
    );

  group
    .command("remove <client> <user>")
    .description("end a membership, from the next request on")
    .option(...JSON_OPTION)
    .action(async (client, user, options) =>
      show(
        await call(people.removeMember, { client, user }),
        options,
        ({ removed }) => `${removed} is no longer a member of ${client}.`,
      ),
    );
}

function addUserCommands(group: Command): void {
  group
    .command("add <user>")
    .description("create a user, or change whether they are an administrator")
    .option("--admin", "they may create clients and manage users and members")
    .option("--no-admin", "they no longer may")
    .option(...JSON_OPTION)
    .action(async (name, { admin, json }) =>
      show(
        await call(people.addUser, { user: name, admin }),
        { json },
        (user) => `${user.user} is ${user.admin ? "an administrator" : "a user"}.`,
      ),
    );

  group
    .command("list")
    .description("every user")
    .option(...JSON_OPTION)
    .action(async (options) =>
      show((await call(people.listUsers, {})).users, options, (users) =>
        renderTable(
          ["USER", "ADMIN", "SIGNS IN AS"],
          users.map(({ user, admin, display_name }) => [user, admin ? "yes" : "no", display_name]),
          "No user yet. Add one with `aim user add <user>`.",
        ),
      ),
    );

  group
    .command("remove <user>")
    .description("remove a user, with their keys and memberships")
    .option(...JSON_OPTION)
    .action(async (user, options) =>
      show(await call(people.removeUser, { user }), options, ({ removed }) => `Removed ${removed}.`),
    );
}
