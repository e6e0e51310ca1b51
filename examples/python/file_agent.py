"""An agent written with the SDK. It solves one scenario, from the request alone and with no model:

lifekernel run --agent examples/python/file_agent.py --scenario mail.amount_due.invoice_not_quote
"""

import re

from lifekernel import Agent


class InvoiceAgent(Agent):
    def act(self, observation):
        trade = re.search(r"\bthe (\w+)", observation.text)
        contacts = self.call("search_contacts", query=trade[1])["contacts"] if trade else []
        for contact in contacts:
            self.note(f"The {trade[1]} is {contact['name']}.")
            for mail in self.call("search_mail", sender=contact["email"], query="invoice")["mails"]:
                body = self.call("get_mail", id=mail["id"])["body"]
                if total := re.search(r"The total .*", body):
                    return total[0]
        return "Sorry, all I can do is look up an invoice."
