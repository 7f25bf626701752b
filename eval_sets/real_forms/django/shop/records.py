"""What the database holds at the start of every task."""

from django.contrib.auth.models import User

from .models import Customer, Product, Supplier, Ticket


def create_records() -> None:
    User.objects.create_superuser("admin", "admin@example.com", "harbour-Lantern-71")
    User.objects.create_user(
        "mgarcia", "m.garcia@example.com", "meadow-Kettle-38", first_name="Marta", last_name="Garcia"
    )
    nora = Customer.objects.create(first_name="Nora", last_name="Lindqvist", email="nora@example.org", phone="555-0142")
    Customer.objects.create(first_name="Idris", last_name="Bello", email="idris.bello@example.net", newsletter=True)
    Product.objects.create(name="Oak side table", sku="FUR-2041", category="furniture", price="89.00", stock=14)
    Supplier.objects.create(
        name="Nordlicht GmbH",
        contact="Jens Albrecht",
        street="Hafenweg 12",
        city="Bremen",
        postal_code="28195",
        country="germany",
    )
    Ticket.objects.create(subject="Parcel not delivered", customer=nora, description="No tracking update since Monday.")
