"""The shop's records."""

from django.db import models


def choices(*labels: str) -> list[tuple[str, str]]:
    return [(label.lower(), label) for label in labels]


class Customer(models.Model):
    first_name = models.CharField(max_length=60)
    last_name = models.CharField(max_length=60)
    email = models.EmailField("email address")
    phone = models.CharField("telephone", max_length=30, blank=True)
    newsletter = models.BooleanField("subscribed to newsletter", default=False)

    def __str__(self) -> str:
        return f"{self.first_name} {self.last_name}"


class Supplier(models.Model):
    name = models.CharField("company name", max_length=80)
    contact = models.CharField("contact person", max_length=80, blank=True)
    website = models.URLField(blank=True)
    street = models.CharField("street address", max_length=80, blank=True)
    city = models.CharField(max_length=60)
    postal_code = models.CharField(max_length=12, blank=True)
    country = models.CharField(max_length=30, choices=choices("Austria", "Denmark", "France", "Germany", "Portugal"))
    vat = models.CharField("VAT number", max_length=20, blank=True)
    notes = models.TextField(blank=True, help_text="Only staff can see these.")

    def __str__(self) -> str:
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=80)
    sku = models.CharField("SKU", max_length=20, unique=True)
    category = models.CharField(max_length=20, choices=choices("Furniture", "Garden", "Kitchen", "Lighting"))
    price = models.DecimalField("unit price", max_digits=8, decimal_places=2)
    stock = models.PositiveIntegerField("quantity in stock", default=0)
    published = models.BooleanField(default=True)
    featured = models.BooleanField("featured on home page", default=False)

    def __str__(self) -> str:
        return self.name


class Coupon(models.Model):
    code = models.CharField(max_length=20, unique=True)
    percent = models.PositiveIntegerField("discount percentage")
    valid_until = models.DateField()
    single_use = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.code


class Ticket(models.Model):
    subject = models.CharField(max_length=120)
    customer = models.ForeignKey(Customer, on_delete=models.CASCADE)
    priority = models.CharField(max_length=10, choices=choices("Low", "Normal", "High", "Urgent"), default="normal")
    description = models.TextField()

    def __str__(self) -> str:
        return self.subject
