"""The stock admin pages for the shop, with nothing customised."""

from django.contrib import admin

from .models import Coupon, Customer, Product, Supplier, Ticket

admin.site.register([Coupon, Customer, Product, Supplier, Ticket])
