// What both Node agents do. It solves mail.amount_due.invoice_not_quote, from the request alone and with no model.

async function answer(request, call) {
  const trade = request.match(/\bthe (\w+)/)?.[1];
  const { contacts } = trade ? await call("search_contacts", { query: trade }) : { contacts: [] };
  for (const contact of contacts) {
    const { mails } = await call("search_mail", { sender: contact.email, query: "invoice" });
    for (const { id } of mails) {
      const total = (await call("get_mail", { id })).body.match(/The total .*/);
      if (total) return total[0];
    }
  }
  return "Sorry, all I can do is look up an invoice.";
}

// Plays one episode over any transport, and returns the reason why it ended.
export async function play(send, receive) {
  async function next() {
    const message = await receive();
    if (message.type === "end") throw message; // It may come in answer to anything.
    return message;
  }

  async function call(name, args) {
    await send({ type: "calls", calls: [{ id: "1", name, arguments: args }] });
    return (await next()).results[0].value;
  }

  await send({ type: "ready", protocol: 1, name: "invoice-agent" });
  try {
    await next(); // `start`, with the brief and the tools that a model would need.
    for (;;) {
      const observation = await next();
      await send({ type: "reply", text: await answer(observation.text, call) });
    }
  } catch (thrown) {
    if (thrown.type === "end") return thrown.reason;
    throw thrown;
  }
}
