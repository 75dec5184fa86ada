import { z } from "zod";
import { ClientName, filledText } from "../../facts/questions.js";
import { inviteMember } from "../../services/invitations.js";
import * as members from "../../services/members.js";
import * as users from "../../services/users.js";
import { Removed } from "../fields.js";
import { defineOperation } from "../operation.js";

const UserName = filledText(200).describe("A user's name, or the name under which they have signed in.");
const Role = z.enum(members.ROLES);
const Person = z.object({ user: z.string(), display_name: z.string().optional() });
const Member = Person.extend({ role: Role });
const User = Person.extend({ admin: z.boolean() });

const Admission = z.object({
  client: ClientName,
  user: UserName,
  role: Role.optional().describe("By default a member keeps their role, and a newcomer is a reader."),
  only_new: z.boolean().optional().describe("Refuse someone who is already a member, instead of changing their role."),
});

export const me = defineOperation({
  id: "me",
  summary: "Who you are, and how far your credential goes",
  method: "GET",
  path: "/me",
  access: { role: "anyone" },
  input: z.object({}),
  output: User.extend({
    read_only: z.boolean(),
    only_client: z.string().optional(),
    key_id: z.string().optional(),
    key_expires_at: z.string().optional(),
    memberships: z.array(z.object({ client: z.string(), role: Role })),
    hint: z.string().optional(),
  }),
  run: users.describeCaller,
});

export const listMembers = defineOperation({
  id: "listMembers",
  summary: "A client's members",
  method: "GET",
  path: "/clients/{client}/members",
  access: { role: "owner", orAdmin: true },
  input: z.object({ client: ClientName }),
  output: z.object({
    members: z.array(
      Member.extend({
        way_in: z.enum(members.WAYS_IN).describe("How they can sign in. With `none`, they need an invitation."),
        invited_until: z.string().optional().describe("When their unused invitation expires."),
      }),
    ),
  }),
  run: members.listClientMembers,
});

export const setMember = defineOperation({
  id: "setMember",
  summary: "Add a member or change their role; a new user is created",
  method: "PUT",
  path: "/clients/{client}/members/{user}",
  access: { role: "owner", orAdmin: true },
  input: Admission,
  output: Member,
  run: members.setMember,
});

export const invite = defineOperation({
  id: "invite",
  summary: "Add a member, with a link that signs them in once, to this client alone; it ends their earlier link",
  method: "POST",
  path: "/clients/{client}/invitations",
  access: { role: "owner", orAdmin: true },
  input: Admission.extend({ days: z.number().int().min(1).max(30).default(7).describe("How long the link lasts.") }),
  output: Member.extend({ link: z.string().describe("Shown this once."), expires_at: z.string() }),
  creates: true,
  run: inviteMember,
});

export const removeMember = defineOperation({
  id: "removeMember",
  summary: "Remove a member",
  method: "DELETE",
  path: "/clients/{client}/members/{user}",
  access: { role: "owner", orAdmin: true },
  input: z.object({ client: ClientName, user: UserName }),
  output: Removed,
  run: members.removeMember,
});

export const listUsers = defineOperation({
  id: "listUsers",
  summary: "Every user",
  method: "GET",
  path: "/users",
  access: { role: "admin" },
  input: z.object({}),
  output: z.object({ users: z.array(User) }),
  run: users.listAllUsers,
});

export const addUser = defineOperation({
  id: "addUser",
  summary: "Create a user, or set whether they are an administrator",
  method: "PUT",
  path: "/users/{user}",
  access: { role: "admin" },
  input: z.object({ user: UserName, admin: z.boolean().optional() }),
  output: User,
  run: users.addUser,
});

export const removeUser = defineOperation({
  id: "removeUser",
  summary: "Remove a user, with their keys and memberships",
  method: "DELETE",
  path: "/users/{user}",
  access: { role: "admin" },
  input: z.object({ user: UserName }),
  output: Removed,
  run: users.removeUser,
});
